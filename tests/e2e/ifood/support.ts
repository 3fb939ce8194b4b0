import { startIfood } from '@catraca/simulators';

export const FEEDS = ['sales', 'settlements', 'anticipations'];
export const ALL_FEEDS = [...FEEDS, 'events'];

const NET = {
  sale: 'saleBalance',
  settlement: 'amount',
  anticipation: 'anticipatedPaymentAmount',
  event: 'amount',
};
const ROOMY = { windowMs: 1000, dataCalls: 1000, tokenCalls: 100 };

const running = [];
afterAll(() => Promise.all(running.map((it) => it.close())));

/** A simulator with a connection to it, which runs only the jobs that it is given. */
export async function connectIfood(api, options = {}, { settings = {}, ...fields } = {}) {
  const ifood = await startIfood({ ...ROOMY, ...options });
  running.push(ifood);
  const name = await api.connect({
    ...ifood.connection,
    settings: { ...ifood.connection.settings, ...settings },
    schedule: [],
    retry: { baseMs: 20, maxMs: 200 },
    ...fields,
  });
  const route = `/connections/${name}/ifood`;
  return {
    ifood,
    name,
    route,
    coverage: async (query = '') => (await api.read(`${route}/coverage${query}`)).feeds,
    report: (report, filters = {}) =>
      api.all(`/connections/${name}/reports/${report}?${new URLSearchParams(filters)}`),
    records: () => api.lines(`/connections/${name}/records`),
    async link(shops) {
      const { id, userCode } = await api.ok('POST', `${route}/links`);
      const authorizationCode = ifood.authority.authorise(userCode, idsOf(shops));
      return api.ok('POST', `${route}/links/${id}/authorization`, { authorizationCode });
    },
  };
}

export const idsOf = (shops) => shops.map(({ id }) => id);

export const daysAfter = (date, days) =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

function addUp(entries) {
  const totals = {};
  for (const [key, cents] of entries) {
    totals[key] = { rows: (totals[key]?.rows ?? 0) + 1, cents: (totals[key]?.cents ?? 0) + cents };
  }
  return totals;
}

/** Rows and cents by shop, feed and day. */
export const storedTotals = (records) =>
  addUp(
    records.map(({ account, kind, data }) => [
      `${account} ${kind}s ${data.date}`,
      data.cents[NET[kind]],
    ]),
  );

export const simulatedTotals = (shops, feeds = ALL_FEEDS) =>
  addUp(
    shops.flatMap((shop) =>
      feeds.flatMap((feed) =>
        shop[feed].map(({ date, cents }) => [`${shop.id} ${feed} ${date}`, cents]),
      ),
    ),
  );

export const named = ({ id, name }, state, fields = {}) =>
  expect.objectContaining({ id, name, state, ...fields });
