import { unescape } from 'node:querystring';
import {
  bearer,
  clock,
  message,
  notFound,
  Problem,
  withLogin,
  type Gateway,
  type LoginRecipe,
  type Reply,
} from '@catraca/connector-kit';
import { applicationLogin, testDataHeaders, TOKEN_IS_FRESH_MS, urlOf, type Token } from './api.js';
import { grantLogin, SHOPS } from './links/grants.js';
import type { IfoodContext, Secrets, Settings } from './settings.js';

function shopIn({ pathname }: URL): string | undefined {
  const id = /\/merchants\/([^/]+)/i.exec(pathname)?.[1];
  return id && unescape(id);
}

async function loginFor(context: IfoodContext, url: URL): Promise<LoginRecipe<Token>> {
  if (context.settings.authorization !== 'distributed') return applicationLogin(context);
  const id = shopIn(url);
  if (!id) {
    const text = 'Each shop has its own grant, so the path must name one, as in /merchants/ID.';
    throw new Problem(400, 'shop_needed', message('ifood_shop_needed', text));
  }
  const shop = await context.state(SHOPS).get(id);
  if (!shop) throw notFound('shop');
  return grantLogin(context, shop.grantId);
}

export const gateway: Gateway<Settings, Secrets> = {
  async forward(context, request) {
    const login = await loginFor(context, request.url);
    const headers = { ...request.headers, ...testDataHeaders(context) };
    const send = (): Promise<Reply> =>
      withLogin(context, login, ({ accessToken }) =>
        context.http.request(bearer({ ...request, headers }, accessToken)),
      );
    const reply = await send();
    if (reply.status !== 403 || context.settings.authorization === 'distributed') return reply;
    // A shop that authorised the application after its token was issued needs a new one.
    const { obtainedAt } = await context.login(login);
    if (obtainedAt > clock.now() - TOKEN_IS_FRESH_MS) return reply;
    await context.login(login, { renew: true });
    return send();
  },
  loginUrls: (settings) => [urlOf({ settings }, '/authentication').href],
  account: shopIn,
  example(settings) {
    const { pathname } = urlOf({ settings }, '/financial/v3.0/merchants/SHOP/sales');
    const day = new Date(clock.now()).toISOString().slice(0, 10);
    return { path: `${pathname}?beginSalesDate=${day}&endSalesDate=${day}&page=1` };
  },
};
