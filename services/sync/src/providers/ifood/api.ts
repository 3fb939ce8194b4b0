import {
  bearer,
  clock,
  fail,
  naturalId,
  readShape,
  retry,
  withLogin,
  z,
  type LoginRecipe,
  type Reply,
  type Task,
} from '@catraca/connector-kit';
import type { Grants } from './links/grants.js';
import { isPastLastPage } from './pages.js';
import type { Input, Secrets, Settings } from './settings.js';
import { applicationLogin, mustRelink, urlOf, type Caller, type Token } from './tokens.js';

export type ShopTask = Task<Settings, Secrets, Input> & { grants: Grants };

type Query = Record<string, string>;

const TOKEN_IS_FRESH_MS = 60_000;
const MERCHANTS_PER_PAGE = 100;
const MAX_MERCHANT_PAGES = 2000;

async function get(
  caller: Caller,
  login: LoginRecipe<Token>,
  path: string,
  query: Query,
): Promise<Reply> {
  const url = urlOf(caller, path);
  url.search = new URLSearchParams(query).toString();
  const headers: Query = caller.settings.homologation ? { 'x-request-homologation': 'true' } : {};
  const reply = await withLogin(caller, login, ({ accessToken }) =>
    caller.http.request(bearer({ url, headers }, accessToken)),
  );
  // The credentials have just earned that token, so this is no reason to pause every shop.
  if (reply.status === 401) throw retry(`HTTP 401 from ${url.pathname}, with a new token`);
  return reply;
}

/** A shop that authorised the application after its token was issued needs a new one. */
export async function renewIfOld(task: ShopTask): Promise<void> {
  const login = applicationLogin(task);
  const { obtainedAt } = await task.login(login);
  const isOld = obtainedAt < Math.max(task.job.createdAt, clock.now() - TOKEN_IS_FRESH_MS);
  if (isOld) await task.login(login, { renew: true });
}

export async function getOfShop(task: ShopTask, endpoint: string, query: Query): Promise<Reply> {
  const isDistributed = task.settings.authorization === 'distributed';
  const shop = task.account.id;
  const login = isDistributed ? await task.grants.loginOfShop(task, shop) : applicationLogin(task);
  const path = `/financial/v3.0/merchants/${encodeURIComponent(shop)}/${endpoint}`;

  const before = await task.login(login);
  let reply = await get(task, login, path, query);
  if (reply.status === 403 && !isDistributed) {
    await renewIfOld(task);
    const isNew = (await task.login(login)).obtainedAt !== before.obtainedAt;
    if (isNew) reply = await get(task, login, path, query);
  }
  if (reply.status === 403) throw mustRelink('iFood denies the application access to its finances');
  return reply;
}

export interface Merchant {
  id: string;
  name: string | null;
}

export interface MerchantCursor {
  page: number;
  /** Of the page before, to notice a server that ignores `page`. */
  fingerprint?: string;
}

const merchantsSchema = z.array(
  z.object({
    id: z.string().min(1).max(128),
    name: z
      .string()
      .transform((name) => name.slice(0, 255).toWellFormed())
      .nullable()
      .catch(null),
  }),
);

/** Only an empty page is the end: a short one may be the server's own cap. */
export async function listMerchants(
  caller: Caller,
  login: LoginRecipe<Token>,
  { page, fingerprint: before }: MerchantCursor,
): Promise<{ merchants: Merchant[]; next?: MerchantCursor }> {
  const query = { page: String(page), size: String(MERCHANTS_PER_PAGE) };
  const reply = await get(caller, login, '/merchant/v1.0/merchants', query);
  const isPastEnd = page > 1 && (reply.status === 404 || isPastLastPage(reply));
  const merchants = reply.status === 204 || isPastEnd ? [] : readShape(reply, merchantsSchema);
  const fingerprint = naturalId(...merchants.map(({ id }) => id));
  if (merchants.length === 0 || fingerprint === before) return { merchants: [] };
  if (page > MAX_MERCHANT_PAGES) throw fail(`There are over ${MAX_MERCHANT_PAGES} pages of shops`);
  return { merchants, next: { page: page + 1, fingerprint } };
}
