import { ClockQuota } from './clock-quota.js';
import { hasDueDigit, simulatedInvoiceKey } from './declarations.js';
import { startSiscomex } from './portal.js';

describe('the quota', () => {
  const at = (time) => Date.parse(`2026-01-25T${time}-03:00`);
  const quotaOf = (rules = {}) =>
    new ClockQuota({
      limit: 2,
      windowSeconds: 3600,
      utcOffsetHours: -3,
      blockGrows: false,
      ...rules,
    });
  const exceed = (quota, time) => [1, 2, 3].map(() => quota.admit('due', at(time)));

  test('blocks to the end of the hour, then for one hour more, then two, and forgets at midnight', () => {
    const quota = quotaOf();
    expect(exceed(quota, '14:45')).toEqual([undefined, undefined, at('15:00')]);
    expect(quota.admit('another feature', at('14:46'))).toBeUndefined();
    expect(exceed(quota, '15:10')[2]).toBe(at('17:00'));
    expect(quota.admit('due', at('16:59'))).toBe(at('17:00'));
    expect(exceed(quota, '17:00')[2]).toBe(at('20:00'));
    expect(exceed(quota, '23:00')[2]).toBe(at('24:00'));
    expect(exceed(quota, '24:00')[2]).toBe(at('24:00') + 3_600_000);
  });

  test('can lengthen a block for each call made during it', () => {
    const quota = quotaOf({ blockGrows: true });
    exceed(quota, '14:45');
    expect(quota.admit('due', at('14:50'))).toBe(at('16:00'));
  });
});

test('the check digit fits the number that the specification gives as its example', () => {
  expect(['19BR0000056196', '19BR0000056197'].map(hasDueDigit)).toEqual([true, false]);
});

describe('the portal', () => {
  let portal;
  afterEach(() => portal.close());

  async function logIn(changes = {}) {
    const { clientId, clientSecret } = portal.connection.secrets;
    const headers = { 'client-id': clientId, 'client-secret': clientSecret, 'role-type': 'IMPEXP' };
    const reply = await fetch(`${portal.url}/portal/api/autenticar/chave-acesso`, {
      method: 'POST',
      headers: { ...headers, ...changes },
    });
    const tokens = {
      authorization: reply.headers.get('set-token'),
      'x-csrf-token': reply.headers.get('x-csrf-token'),
    };
    return { tokens, code: (await reply.json()).code };
  }
  const get = (path, headers) => fetch(`${portal.url}/due/api/ext/due${path}`, { headers });
  const statusOf = async (path, headers) => (await get(path, headers)).status;
  const lookup = `?nota-fiscal=${simulatedInvoiceKey(1)}`;

  test('wants the role, the key, a minute between logins, and both tokens untouched', async () => {
    portal = await startSiscomex({ dues: 1 });
    expect((await logIn({ 'role-type': 'OTHER' })).code).toBe('PUCX-ER0102');
    expect((await logIn({ 'client-id': 'unknown' })).code).toBe('PLAT-ER8007');
    const { tokens } = await logIn();
    expect((await logIn()).code).toBe('PLAT-ER2033');
    const { authorization } = tokens;
    expect(await statusOf(lookup, { authorization })).toBe(401);
    expect(await statusOf(lookup, { ...tokens, authorization: `Bearer ${authorization}` })).toBe(
      401,
    );
    expect(await statusOf(lookup, tokens)).toBe(200);

    portal.options.loginIntervalSeconds = 0;
    await logIn();
    expect(await statusOf(lookup, tokens)).toBe(401);
    const withoutCertificate = { method: 'POST', headers: { 'role-type': 'IMPEXP' } };
    const refusal = await fetch(`${portal.url}/portal/api/autenticar`, withoutCertificate);
    expect(await refusal.json()).toMatchObject({ code: 'PLAT-ER2001', status: 422 });
  });

  test('counts each path apart, can let failed calls go free, and quotes the end of a block', async () => {
    portal = await startSiscomex({
      ...{ dues: 1, limit: 1, countsFailures: false, blockTimeFormat: 'date' },
      ...{ takesLettersInKeys: false, checksDueDigit: true },
    });
    portal.quota.midnight = Date.now();
    const { tokens } = await logIn();
    const withLetters = simulatedInvoiceKey(1, '12ABC34501DE35');
    expect(await statusOf(`?nota-fiscal=${withLetters}`, tokens)).toBe(400);
    expect(await statusOf(lookup, tokens)).toBe(200);
    expect(await statusOf('/numero-da-due/19BR0000056197', tokens)).toBe(400);
    expect(await statusOf('/numero-da-due/19BR0000056196', tokens)).toBe(404);
    expect(await (await get(lookup, tokens)).json()).toMatchObject({
      code: 'PUCX-ER1001',
      status: 422,
      message: expect.stringMatching(/limite de 1 .* após as \d\d\/\d\d\/\d{4} \d\d:\d\d\.$/),
    });
  });
});
