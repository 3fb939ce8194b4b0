import { useCatraca } from './support/deployment.js';
import { tally } from './support/eventually.js';
import { startLimitedProxy } from './third-party/nginx.js';
import { byKey, COMPLETED, liveRecords, rows, send, useServers } from './third-party/support.js';

const { api } = useCatraca();
const urls = useServers(['json-server']);

const REAL_LIMIT = { perSecond: 20, burst: 20 };
const shops = rows(20, (n) => ({ id: `s${n}` }));
const orders = rows(300, (id) => ({ id, shop: shops[id % shops.length].id }));

let nginx;
beforeAll(() => send('PUT', `${urls['json-server']}/db`, { orders }));
afterEach(() => nginx.dispose());

/** Syncs every shop's orders, and counts nginx's replies by their status. */
async function syncThroughNginx(limit, status = 429, settings = {}) {
  nginx = await startLimitedProxy(urls['json-server'], { ...REAL_LIMIT, status });
  const name = await api.connect({
    connector: 'http',
    settings: {
      url: `${nginx.address}/orders?shop={account}`,
      paging: { kind: 'offset', param: '_start', sizeParam: '_limit', size: 6 },
      ...settings,
    },
    accounts: shops,
    limits: [{ kind: 'rolling', limit, window: '1s' }],
  });
  expect(await api.runJob(name)).toMatchObject(COMPLETED);
  expect(await liveRecords(api, name)).toEqual(byKey(orders));
  return tally(await nginx.calls());
}

test('with the limit set right, every row arrives and nginx refuses no call', async () => {
  const replies = await syncThroughNginx(REAL_LIMIT.perSecond);
  expect(Object.keys(replies)).toEqual(['200']);
  expect(replies[200]).toBeGreaterThan(2 * REAL_LIMIT.burst);
});

test.each([
  [429, {}],
  [503, { rateLimitText: 'Service Temporarily Unavailable' }],
])(
  'with the limit set 100 times too high, every row arrives through refusals with %i',
  async (status, settings) => {
    const replies = await syncThroughNginx(100 * REAL_LIMIT.perSecond, status, settings);
    expect(replies[status]).toBeGreaterThan(0);
  },
);
