import { clock, isGetOrHead, withKeyInQuery, type Gateway } from '@catraca/connector-kit';
import { LOGIN_PATH, NO_UNITS, plainKey, sendWithToken, urlOf } from './api/client.js';
import { statedStatus } from './api/replies.js';
import { PATHS } from './api/routes.js';
import type { Secrets, Settings } from './settings.js';

/** SIEG is read by POST. These are the routes that jobs use, and the other known ones that only read. */
const READS = [
  ...Object.values(PATHS).flatMap(({ v1, legacy }) => [v1, legacy]),
  '/BaixarXmlsV2',
  '/api/v1/baixar-xml/nsu',
  '/api/v1/baixar-xml/nsu/lote',
];

const pathOf = (settings: Settings, route: string): string => urlOf(settings, route).pathname;

/** Any spelling of a route that has a limit of its own is charged to it. */
function costOf({ pathname }: URL): typeof NO_UNITS {
  const path = decodeURIComponent(pathname).toLowerCase();
  const spends = (route: string): number => Number(path.includes(route.replace('/api/v1/', '')));
  return { pages: spends(PATHS.page.v1), counts: spends(PATHS.count.v1) };
}

export const gateway: Gateway<Settings, Secrets> = {
  forward(context, request) {
    const { http, settings, secrets } = context;
    const charged = { ...request, cost: costOf(request.url) };
    if (settings.api === 'v1') return sendWithToken(context, charged);
    const url = withKeyInQuery(request.url, 'api_key', plainKey(secrets));
    return http.request({ ...charged, url });
  },
  isRead: (endpoint, settings) =>
    isGetOrHead(endpoint) ||
    (endpoint.method === 'POST' &&
      READS.some((route) => pathOf(settings, route).toLowerCase() === endpoint.path)),
  loginUrls: (settings) => [urlOf(settings, LOGIN_PATH).href],
  settle: (reply) => (statedStatus(reply) === 429 ? { status: 429 } : undefined),
  example(settings) {
    const today = new Date(clock.now()).toISOString().slice(0, 10);
    const body = {
      DataEmissaoInicio: `${today.slice(0, 8)}01`,
      DataEmissaoFim: today,
      CnpjEmit: 'CNPJ',
    };
    return { method: 'POST', path: pathOf(settings, PATHS.count[settings.api]), body };
  },
};
