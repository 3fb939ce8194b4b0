import { CLIENT } from './authority.js';
import { startIfood } from './server.js';
import { shiftDate } from './dates.js';

let ifood;
afterEach(() => ifood.close());

async function send(path, init) {
  const response = await fetch(ifood.url + path, init);
  const text = await response.text();
  return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
}

const post = (endpoint, fields) =>
  send(`/authentication/v1.0/oauth/${endpoint}`, {
    method: 'POST',
    body: new URLSearchParams({ ...CLIENT, ...fields }),
  });

async function start(options) {
  ifood = await startIfood({ shops: 2, ...options });
  const { accessToken } = (await post('token', { grantType: 'client_credentials' })).body;
  return (feed, datedBy, days, more = {}, shop = ifood.shops[0].id) => {
    const { from } = ifood.range;
    const dates = { [`begin${datedBy}`]: from, [`end${datedBy}`]: shiftDate(from, days - 1) };
    const query = new URLSearchParams({ ...dates, ...more });
    return send(`/financial/v3.0/merchants/${shop}/${feed}?${query}`, {
      headers: { authorization: `Bearer ${accessToken}` },
    });
  };
}

const statuses = async (replies) => (await Promise.all(replies)).map(({ status }) => status);

test('it refuses bad windows, pages and shops', async () => {
  const get = await start({ unknownShopStatus: 403, acceptsFutureDates: false, days: 40 });
  expect(
    await statuses([
      get('sales', 'SalesDate', 7, { page: 2 }),
      get('sales', 'SalesDate', 8),
      get('sales', 'SalesDate', 7, { page: 0 }),
      get('sales', 'SalesDate', 7, { page: 3 }),
      get('settlements', 'PaymentDate', 31),
      get('settlements', 'PaymentDate', 32),
      get('settlements', 'PaymentDate', 43),
      get('settlements', 'PaymentDate', 7, { beginCalculationDate: ifood.range.from }),
      get('settlements', 'PaymentDate', 7, {}, 'unknown'),
    ]),
  ).toEqual([200, 400, 400, 400, 200, 500, 400, 400, 403]);
});

test("a week's payout comes to its events, and a sale's events to its net", async () => {
  const get = await start({ shops: 1, days: 21, salesPerWeek: 4 });
  const cents = (values) => values.reduce((sum, it) => sum + Math.round(it * 100), 0);
  const events = (await get('financial-events', 'Date', 21)).body.financialEvents;
  const sumOf = (isChosen) => cents(events.filter(isChosen).map((it) => it.amount.value));
  const { settlements } = (await get('settlements', 'PaymentDate', 21)).body;
  expect(settlements.map((it) => cents(it.closingItems.map(({ amount }) => amount)))).toEqual(
    settlements.map((week) => sumOf((it) => it.period.endDate === week.endDateCalculation)),
  );
  expect(settlements.at(-1).closingItems[0].amount).toBeGreaterThan(0);
  const [{ id, billingSummary }] = (await get('sales', 'SalesDate', 7)).body.sales;
  expect(sumOf((it) => it.reference.id === id)).toBe(cents([billingSummary.saleBalance]));
  expect((await get('financial-events', 'Date', 34)).status).toBe(400);
});

test('it counts data calls together, and token calls apart', async () => {
  const get = await start({ dataCalls: 2, tokenCalls: 2 });
  await get('sales', 'SalesDate', 7);
  await get('settlements', 'PaymentDate', 7);
  const refused = await get('anticipations', 'AnticipatedPaymentDate', 7);
  expect([refused.status, refused.headers.get('x-ratelimit-remaining')]).toEqual([429, '0']);
  expect((await post('token', { grant_type: 'client_credentials' })).status).toBe(400);
  expect((await post('token', { grantType: 'client_credentials' })).status).toBe(429);
  expect(ifood.quota.refused).toBe(2);
});

test('it counts the calls in flight', async () => {
  const get = await start({ callsAtOnce: 1 });
  ifood.intercept = () => get('sales', 'SalesDate', 7);
  expect((await get('sales', 'SalesDate', 7)).status).toBe(429);
});

test('a code and a refresh token each work once', async () => {
  ifood = await startIfood({ shops: 1, authorization: 'distributed' });
  const { userCode, authorizationCodeVerifier } = (await post('userCode')).body;
  const authorizationCode = ifood.authority.authorise(userCode, [ifood.shops[0].id]);
  const exchange = { grantType: 'authorization_code', authorizationCode };
  expect((await post('token', exchange)).status).toBe(401);
  const { refreshToken } = (await post('token', { ...exchange, authorizationCodeVerifier })).body;
  expect((await post('token', { ...exchange, authorizationCodeVerifier })).status).toBe(401);

  const renewal = { grantType: 'refresh_token', refreshToken };
  expect((await post('token', renewal)).status).toBe(200);
  expect((await post('token', renewal)).body.error.message).toContain('Invalid refresh token');
});
