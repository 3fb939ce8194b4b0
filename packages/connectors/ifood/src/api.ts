import {
  badCredentials,
  bearer,
  clock,
  fail,
  isRefusal,
  message,
  naturalId,
  readShape,
  renewalTime,
  retry,
  TaskEnd,
  withLogin,
  z,
  type Grant,
  type LoginRecipe,
  type Message,
  type Reply,
} from '@catraca/connector-kit';
import { errorText, isPastLastPage } from './pages.js';
import type { IfoodContext, ShopTask } from './settings.js';

export const TOKEN_IS_FRESH_MS = 60_000;
const MERCHANTS_PER_PAGE = 100;
const MAX_MERCHANT_PAGES = 2000;

type Query = Record<string, string>;

export interface Token {
  accessToken: string;
  refreshToken?: string;
  obtainedAt: number;
}

export const mustRelink = (why: Message): TaskEnd =>
  fail(message('ifood_must_relink', `The shop must be linked again: ${why.text}`, { why }));

/** By its text, since earlier releases stored no code. */
export const isRelinkCause = (cause: string): boolean =>
  cause.startsWith('The shop must be linked again');

export const endsInRelink = (error: unknown): boolean =>
  error instanceof TaskEnd && error.outcome.kind === 'fail' && isRelinkCause(error.outcome.cause);

export const urlOf = ({ settings }: Pick<IfoodContext, 'settings'>, path: string): URL =>
  new URL(settings.baseUrl.replace(/\/+$/, '') + path);

export const testDataHeaders = ({ settings }: IfoodContext): Record<string, string> =>
  settings.homologation ? { 'x-request-homologation': 'true' } : {};

const refusedLogin = ({ status }: Reply): TaskEnd =>
  badCredentials(
    message('ifood_login_refused', `iFood refused the client id and secret with HTTP ${status}`, {
      status,
    }),
  );

/** iFood counts each of these endpoints on its own, so each has a budget of its name. */
export function postForm(
  context: IfoodContext,
  endpoint: 'token' | 'userCode',
  fields: Record<string, string>,
): Promise<Reply> {
  return context.http.request({
    url: urlOf(context, `/authentication/v1.0/oauth/${endpoint}`),
    method: 'POST',
    budget: endpoint,
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
    body: new URLSearchParams({ clientId: context.secrets.clientId, ...fields }).toString(),
  });
}

/** Throws if iFood refuses the application itself. A refusal of the grant is returned. */
export async function askForToken(
  context: IfoodContext,
  fields: Record<string, string>,
): Promise<Reply> {
  const { clientSecret } = context.secrets;
  const reply = await postForm(context, 'token', { clientSecret, ...fields });
  if (isRefusal(reply) && /bad credentials/i.test(errorText(reply))) throw refusedLogin(reply);
  return reply;
}

/** Lenient, because the reply may hold the only copy of a rotated token. */
const tokenSchema = z.object({
  accessToken: z.string().min(1),
  refreshToken: z.string().min(1).optional().catch(undefined),
  expiresIn: z.coerce.number().positive().catch(3600),
});

export function readToken(reply: Reply, previous?: Token): Grant<Token> {
  const { accessToken, refreshToken, expiresIn } = readShape(reply, tokenSchema);
  return {
    value: {
      accessToken,
      refreshToken: refreshToken ?? previous?.refreshToken,
      obtainedAt: clock.now(),
    },
    renewAt: renewalTime(expiresIn),
  };
}

/** A centralised application's one token, which spans the shops that had authorised it by then. */
export function applicationLogin(context: IfoodContext): LoginRecipe<Token> {
  return {
    name: `application ${context.secrets.clientSecret}`,
    async perform() {
      const reply = await askForToken(context, { grantType: 'client_credentials' });
      if (isRefusal(reply)) throw refusedLogin(reply);
      return readToken(reply);
    },
  };
}

async function get(
  context: IfoodContext,
  login: LoginRecipe<Token>,
  path: string,
  query: Query,
): Promise<Reply> {
  const url = urlOf(context, path);
  url.search = new URLSearchParams(query).toString();
  const headers = testDataHeaders(context);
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
