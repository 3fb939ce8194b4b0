import { DAY_MS } from '@catraca/connector-kit';
import { TestConnection } from '@catraca/connector-kit/testing';
import siscomex from './index.js';
import { LOOSE_LINKS } from './loose-links.js';
import { get } from './portal.js';

jest.mock('./portal.js');

const NUMBER = '26BR0000000019';
const KEY = '1'.repeat(44);
const LOOKUP = `?nota-fiscal=${KEY}`;
const DETAIL = `/numero-da-due/${NUMBER}`;
const ACTS = `/${NUMBER}/drawback/suspensao/atos-concessorios?offset=0&limit=49`;
const REQUIREMENTS = `/${NUMBER}/exigencias-fiscais`;

const revised = Date.parse('2026-01-01T12:00Z');
const setDay = (day) => jest.spyOn(Date, 'now').mockReturnValue(revised + day * DAY_MS);
afterEach(() => jest.restoreAllMocks());

/** Runs the steps in order over one connection's memory. A path with no entry in `replies` fails. */
function connectionTo(situacao) {
  const detail = { numero: NUMBER, situacao, dataDeRegistro: new Date(revised).toISOString() };
  const replies = { [LOOKUP]: [{ rel: NUMBER }], [DETAIL]: detail, [ACTS]: [], [REQUIREMENTS]: [] };
  const [remembered, records] = [new Map(), new Map()];
  const memory = {
    recall: async (name) => remembered.get(name),
    records: async (kind, keys) => keys.flatMap((key) => records.get(`${kind} ${key}`) ?? []),
    allRecords: (kind) => [...records.values()].filter((it) => it.kind === kind),
  };
  const store = new TestConnection(siscomex, {
    settings: { baseUrl: 'http://127.0.0.1' },
    secrets: { clientId: 'dummy', clientSecret: 'dummy' },
  });
  store.stored.jobs = () => [];
  const state = (collection) => store.entries(collection);
  const unanswered = new Error('No answer');

  async function run(input = {}) {
    const calls = [];
    get.mockImplementation(async (_, path) => {
      calls.push(path);
      if (!replies[path]) throw unanswered;
      return { status: 200, headers: {}, body: Buffer.from(JSON.stringify(replies[path])) };
    });
    const job = { id: 'job', isScheduled: !input.invoiceKeys };
    const task = { settings: { refreshLimit: 500 }, secrets: {}, input, job, memory, state };
    const queue = [{ step: 'plan' }];
    const results = [];
    for (const { step, params } of queue) {
      const outcome = await siscomex.steps[step](task, params).catch((error) => {
        if (error !== unanswered) throw error;
        return {};
      });
      store.save(outcome);
      for (const it of outcome.records ?? []) records.set(`${it.kind} ${it.key}`, it);
      for (const entry of Object.entries(outcome.remember ?? {})) remembered.set(...entry);
      results.push(...(outcome.records ?? []).map(({ key }) => key));
      queue.push(...(outcome.next ?? []));
    }
    // The detail names no invoice, so every run but an orphan's looks the key up.
    return { calls, results, dueCalls: calls.filter((path) => path !== LOOKUP) };
  }
  return { replies, records, run, context: { stored: store.stored, state } };
}

test("an invoice whose DU-E could not be read is among a job's results, and is not looked up again", async () => {
  const { replies, run } = connectionTo('AVERBADA_SEM_DIVERGENCIA');
  const detail = replies[DETAIL];
  delete replies[DETAIL];
  expect((await run({ invoiceKeys: [KEY] })).calls).toEqual([LOOKUP, DETAIL]);

  replies[DETAIL] = detail;
  const { calls, results } = await run({ invoiceKeys: [KEY] });
  expect(calls).toEqual([DETAIL, ACTS, REQUIREMENTS]);
  expect(results).toContain(KEY);
});

test.each(['months', 'dues'])(
  'the report %s warns of a DU-E that a job found and left unread, until it is read',
  async (name) => {
    const { replies, run, context } = connectionTo('AVERBADA_SEM_DIVERGENCIA');
    const notices = () => siscomex.reports.find((it) => it.name === name).notices(context, {});
    const detail = replies[DETAIL];
    delete replies[DETAIL];
    await run({ invoiceKeys: [KEY] });
    expect(await notices()).toMatchObject([
      { text: { code: 'siscomex_dues_untried', params: { count: 1 } } },
    ]);
    replies[DETAIL] = detail;
    await run();
    expect(await notices()).toEqual([]);
  },
);

test('an invoice is noted for as long as its DU-E does not name it', async () => {
  const { replies, run, context } = connectionTo('REGISTRADA');
  async function notedWith(chaveDeAcesso) {
    replies[DETAIL].itens = [{ itemDaNotaFiscalDeExportacao: { notaFiscal: { chaveDeAcesso } } }];
    await run({ invoiceKeys: [KEY] });
    return context.state(LOOSE_LINKS).get(NUMBER);
  }
  const other = '2'.repeat(44);
  expect(await notedWith(other)).toEqual([KEY]);
  expect(await notedWith(KEY)).toBeUndefined();
  expect(await notedWith(other)).toEqual([KEY]);
  replies[LOOKUP] = [];
  expect(await notedWith(other)).toBeUndefined();
});

test('acts are read again within one revision, less often as the DU-E ages', async () => {
  const { replies, records, run } = connectionTo('AVERBADA_SEM_DIVERGENCIA');
  setDay(0);
  await run({ invoiceKeys: [KEY] });
  replies[ACTS] = [{ situacao: { codigo: 'VINCULADO' } }];

  const extra = [];
  for (let day = 1; day <= 100; day += 1) {
    setDay(day);
    extra.push(...(await run()).dueCalls.filter((it) => it !== DETAIL).map((it) => [day, it]));
  }
  expect(extra).toEqual([8, 17, 35, 66, 97].map((day) => [day, ACTS]));
  expect(records.get(`acts ${NUMBER}:suspension`).data.reply).toEqual(replies[ACTS]);
});

test.each([
  ['a scheduled run', {}],
  ['a run by keys', { invoiceKeys: [KEY] }],
])('%s repeats the failed side call of a cancelled DU-E until it is answered', async (_, input) => {
  const { replies, run } = connectionTo('CANCELADA_PELO_EXPORTADOR');
  setDay(0);
  delete replies[ACTS];
  await run({ invoiceKeys: [KEY] });
  expect((await run(input)).dueCalls).toEqual([ACTS]);

  replies[ACTS] = [{ situacao: { codigo: 'NAO_VINCULADO' } }];
  expect((await run(input)).dueCalls).toEqual([ACTS]);
  setDay(100);
  expect((await run(input)).dueCalls).toEqual([]);
});
