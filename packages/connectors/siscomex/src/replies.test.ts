import { readLinks } from './invoice-step.js';
import { blockEnd, describeReply, obeyWaits } from './portal-errors.js';
import { settingsSchema } from './settings.js';
import { readPage } from './side-step.js';

const settings = settingsSchema.parse({ baseUrl: 'http://127.0.0.1:9' });
const message = (time) =>
  'Foi atingido o limite de 1000 acessos permitidos à funcionalidade em uma hora. ' +
  `A funcionalidade estará disponível novamente após as ${time}.`;

function reply(status, body = '', headers = {}) {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  return { url: new URL('http://127.0.0.1:9/due'), status, headers, body: Buffer.from(text) };
}

function outcomeOf(read) {
  try {
    return read();
  } catch (error) {
    return error.outcome;
  }
}

describe('the end of a block', () => {
  const at = (time) => Date.parse(`2026-01-${time}-03:00`);

  test.each([
    ['25T14:45', '15:00:00', '25T15:00'],
    ['25T15:10', '17:00', '25T17:00'],
    ['25T15:10', '25/01/2026 17:00', '25T17:00'],
    ['25T23:10', '26/01/2026 às 00:00:00', '26T00:00'],
    ['25T15:00:03', '15:00:00', '25T15:00'],
    ['25T22:30', '00:00', '26T00:00'],
    ['25T10:30', '00:00:00', '26T00:00'],
    ['25T22:30', '24:00', '26T00:00'],
    ['26T00:00:02', '00:00', '26T00:00'],
    ['26T00:00:02', '23:59:59', '25T23:59:59'],
    ['25T23:30', '01:00', '26T01:00'],
    ['25T14:45', '11:00:00', '25T15:00'],
    ['25T14:45', '31/02/2026 17:00', '25T15:00'],
    ['25T14:45', '{horário de fim do bloqueio}', '25T15:00'],
  ])('at %s, "%s" means %s', (now, quoted, end) => {
    expect(blockEnd(message(quoted), at(now), 'America/Sao_Paulo')).toBe(at(end));
  });

  test("waits for whichever clock is behind, the portal's or ours", () => {
    jest.useFakeTimers({ now: at('25T14:58') });
    const until = (portalNow) => {
      const headers = { date: new Date(at(portalNow)).toUTCString() };
      const block = reply(422, { code: 'PUCX-ER1001', message: message('15:00:00') }, headers);
      return outcomeOf(() => obeyWaits(block, settings, 'provider')).until;
    };
    const ends = ['25T14:50', '25T14:59'].map(until);
    jest.useRealTimers();
    expect(ends).toEqual([at('25T15:08:01'), at('25T15:00:01')]);
  });
});

test('a block is found by its code, at any status and depth, and not by a mention of it', () => {
  const error = { code: 'PUCX-ER1001', message: message('15:00') };
  const kindOf = (status, body) =>
    outcomeOf(() => obeyWaits(reply(status, body), settings, 'provider'))?.scope;
  expect(kindOf(200, error)).toBe('provider');
  expect(kindOf(401, [error])).toBe('provider');
  expect(kindOf(422, { code: 'PUCX-ER0123', detail: [{ error }] })).toBe('provider');
  expect(kindOf(200, { informacoesComplementares: JSON.stringify(error) })).toBeUndefined();
});

test("a refusal is told by its code and tag, without the person's details", () => {
  const body = {
    code: 'PUCX-ER0123',
    tag: '[CATP-A1]',
    message: 'CPF 123',
    info: { usuario: '123' },
  };
  expect(describeReply(reply(422, body)).text).toBe('HTTP 422 from /due (PUCX-ER0123 [CATP-A1])');
});

describe('a look-up', () => {
  test('gives every DU-E, by rel or else by href', () => {
    const links = [{ rel: '26BR000000002-1' }, { rel: 'self', href: 'http://x/26BR0000000019' }];
    expect(readLinks(reply(200, links))).toEqual({
      dues: ['26BR0000000019', '26BR0000000021'],
      reply: links,
    });
  });

  test.each([reply(204), reply(200, [])])('says "no DU-E" for $status', (answer) => {
    expect(readLinks(answer).dues).toEqual([]);
  });

  test.each([
    [200, '', 'retry'],
    [200, '<html>', 'retry'],
    [200, { code: 'PUCX-ER0001' }, 'retry'],
    [200, [{ rel: '../../portal' }], 'retry'],
    [404, '', 'fail'],
    [429, '', 'throttled'],
    [500, [], 'retry'],
  ])('never takes %i with %j for "no DU-E"', (status, body, kind) => {
    expect(outcomeOf(() => readLinks(reply(status, body))).kind).toBe(kind);
  });
});

test.each([
  [reply(206, []), 0],
  [reply(206, [], { 'content-range': 'items 50-99/120' }), 50],
  [reply(200, {}), 0],
])('a page of acts that contradicts itself is not taken for the end (%#)', (answer, offset) => {
  expect(outcomeOf(() => readPage(answer, offset)).kind).toBe('retry');
});

test.each([[204], [416], [200, []]])(
  'a %i before the total that was promised does not end the list',
  (...answer) => {
    expect(outcomeOf(() => readPage(reply(...answer), 50, 120)).kind).toBe('retry');
    expect(readPage(reply(...answer), 50, 50).hasMore).toBe(false);
  },
);

test('a page that does not repeat the total is not the last while entries are still to come', () =>
  expect(readPage(reply(200, [{}]), 50, 120).hasMore).toBe(true));
