import {
  bearer,
  clock,
  fail,
  message,
  naturalId,
  readShape,
  retry,
  withLogin,
  z,
  type LoginRecipe,
  type Reply,
} from '@catraca/connector-kit';
import { isPastLastPage } from './pages.js';
import type { IfoodContext, ShopTask } from './settings.js';
import { applicationLogin, mustRelink, urlOf, type Token } from './tokens.js';

type Query = Record<string, string>;

const TOKEN_IS_FRESH_MS = 60_000;
const MERCHANTS_PER_PAGE = 100;
const MAX_MERCHANT_PAGES = 2000;

async function get(
  context: IfoodContext,
  login: LoginRecipe<Token>,
  path: string,
  query: Query,
): Promise<Reply> {
  const url = urlOf(context, path);
  url.search = new URLSearchParams(query).toString();
  const headers: Query = context.settings.homologation ? { 'x-request-homologation': 'true' } : {};
  const reply = await withLogin(context, login, ({ accessToken }) =>
    context.http.request(bearer({ url, headers }, accessToken)),
  );
  if (reply.status !== 401) return reply;
  // The credentials have just been given that token, so this is no reason to pause every shop.
  const text = `HTTP 401 from ${url.pathname}, with a new token`;
  throw retry(message('ifood_new_token_refused', text, { path: url.pathname }));
}

/** A shop that authorised the application after its token was issued needs a new one. */
export async function renewIfOld(task: ShopTask): Promise<void> {
  const login = applicationLogin(task);
  const { obtainedAt } = await task.login(login);
  const isOld = obtainedAt < Math.max(task.job.createdAt, clock.now() - TOKEN_IS_FRESH_MS);
  if (isOld) await task.login(login, { renew: true });
}

export async function getOfShop(
  task: ShopTask,
  login: LoginRecipe<Token>,
  endpoint: string,
  query: Query,
): Promise<Reply> {
  const path = `/financial/v3.0/merchants/${encodeURIComponent(task.account.id)}/${endpoint}`;
  const before = await task.login(login);
  let reply = await get(task, login, path, query);
  if (reply.status === 403 && task.settings.authorization !== 'distributed') {
    await renewIfOld(task);
    const isNew = (await task.login(login)).obtainedAt !== before.obtainedAt;
    if (isNew) reply = await get(task, login, path, query);
  }
  if (reply.status !== 403) return reply;
  throw mustRelink(
    message('ifood_access_denied', 'iFood denies the application access to its finances'),
  );
}

export type Merchant = z.infer<typeof merchantsSchema>[number];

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
  context: IfoodContext,
  login: LoginRecipe<Token>,
  { page, fingerprint: before }: MerchantCursor,
): Promise<{ merchants: Merchant[]; next?: MerchantCursor }> {
  const query = { page: String(page), size: String(MERCHANTS_PER_PAGE) };
  const reply = await get(context, login, '/merchant/v1.0/merchants', query);
  const isPastEnd = page > 1 && (reply.status === 404 || isPastLastPage(reply));
  const merchants = reply.status === 204 || isPastEnd ? [] : readShape(reply, merchantsSchema);
  const fingerprint = naturalId(...merchants.map(({ id }) => id));
  if (merchants.length === 0 || fingerprint === before) return { merchants: [] };
  if (page > MAX_MERCHANT_PAGES) {
    const text = `There are over ${MAX_MERCHANT_PAGES} pages of shops`;
    throw fail(message('ifood_too_many_shops', text, { most: MAX_MERCHANT_PAGES }));
  }
  return { merchants, next: { page: page + 1, fingerprint } };
}
