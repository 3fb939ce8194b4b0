import { message } from '@catraca/connector-kit';
import { TestConnection } from '@catraca/connector-kit/testing';
import siscomex from '../index.js';
import { LOOSE_LINKS } from '../loose-links.js';
import { dueFrom } from '../records.js';

// More of each than a table sorts in memory, so that it has to follow the index.
const COUNT = 1100;
const pad = (n, digits) => String(n).padStart(digits, '0');
const keyOf = (n) => `51260${1 + (n % 2)}1122233300018155001${pad(n, 9)}1000000000`;
const numberOf = (n) => `26BR${pad(n, 10)}`;
const [FAILED, BLOCKED, UNLINKED, NO_DUE, AWAITED, UNREAD] = [700, 300, 11, 2000, 2002, 2004];
const [DROPPED, GONE] = [2001, 2003];

function dueOf(n) {
  const reply = {
    situacao: 'AVERBADA_SEM_DIVERGENCIA',
    bloqueio: n === BLOCKED,
    dataDaAverbacao: n % 2 ? '2026-03-01T02:00:00.000Z' : '2026-03-01T00:00:00.000-0300',
    moeda: { codigo: 220 },
    valorTotalMercadoria: n === 4 ? undefined : '0.10',
    itens: [{ itemDaNotaFiscalDeExportacao: { notaFiscal: { chaveDeAcesso: keyOf(n) } } }],
  };
  return { kind: 'due', key: numberOf(n), data: dueFrom(reply, undefined) };
}

const invoiceOf = (n, dues = [numberOf(n)]) => ({ kind: 'invoice', key: keyOf(n), data: { dues } });
const all = Array.from({ length: COUNT }, (_, n) => n);
const connection = new TestConnection(siscomex, {
  settings: { baseUrl: 'http://127.0.0.1' },
  secrets: { clientId: 'dummy', clientSecret: 'dummy' },
  provider: () => [],
});
const state = (collection) => connection.entries(collection);
const due = numberOf(UNLINKED);
const acts = { due, side: 'suspension', reply: [{ situacao: { codigo: 'NAO_VINCULADO' } }] };
connection.save({
  records: [
    ...all.flatMap((n) => [invoiceOf(n), dueOf(n)]),
    ...[invoiceOf(NO_DUE, []), invoiceOf(UNREAD), invoiceOf(DROPPED, [numberOf(5)])],
    { kind: 'acts', key: `${due}:suspension`, data: acts },
  ],
  remember: { unanswered: [keyOf(AWAITED), keyOf(1)] },
  attachments: [
    state(LOOSE_LINKS).changeOnCommit(numberOf(5), () => [DROPPED, GONE, 5].map(keyOf)),
  ],
});
const said = message('broken', 'It broke');
const failures = [FAILED, UNREAD].map((n) => ({
  label: `DU-E ${numberOf(n)}`,
  cause: said.text,
  said,
}));
const job = { id: 'a', failedTasks: 2, tasks: async () => failures };
connection.stored.jobs = (only) => (only ? [] : [job]);

const report = (name) => siscomex.reports.find((it) => it.name === name);
const numbersIn = (rows) => rows.map(({ invoice, due }) => Number(invoice ?? due.slice(4)));
const sorted = (numbers) => numbers.toSorted((a, b) => a - b);

test('a long table has each invoice once, led by those with notices, and goes on from any row', async () => {
  const rows = await connection.report('invoices');
  expect(numbersIn(rows.slice(0, 6))).toEqual([
    DROPPED,
    FAILED,
    BLOCKED,
    UNLINKED,
    NO_DUE,
    AWAITED,
  ]);
  expect(sorted(numbersIn(rows))).toEqual([...all, NO_DUE, DROPPED, AWAITED, UNREAD]);

  const rest = [];
  const context = { stored: connection.stored, state, after: rows[1000].$position };
  for await (const row of report('invoices').rows(context, {})) rest.push(row);
  expect(numbersIn(rest)).toEqual(numbersIn(rows.slice(1001)));
  expect(await report('invoices').notices(context, {})).toMatchObject([
    { link: { filters: { search: numberOf(UNREAD) } } },
  ]);
});

test('so it has each DU-E, even one that could not be read', async () => {
  const rows = await connection.report('dues');
  expect(numbersIn(rows.slice(0, 4))).toEqual([UNREAD, FAILED, BLOCKED, UNLINKED]);
  expect(sorted(numbersIn(rows))).toEqual([...all, UNREAD]);
});

test("any day of a month gives that month's invoices, the gravest first", async () => {
  const rows = await connection.report('invoices', { from: '2026-01-15', to: '2026-01-15' });
  expect(numbersIn(rows.slice(0, 5))).toEqual([UNREAD, FAILED, BLOCKED, NO_DUE, AWAITED]);
  expect(rows).toHaveLength(COUNT / 2 + 3);
});

test('months are those of Brasília, and a total says what it lacks', async () => {
  expect(await connection.report('months')).toMatchObject([
    { month: '2026-03', dues: 550, value: '54.90', problem: { params: { count: 1 } } },
    { month: '2026-02', dues: 550, value: '55.00', problem: undefined },
  ]);
  const notices = await report('months').notices({ stored: connection.stored, state }, {});
  expect(notices.map(({ text }) => text.code)).toEqual([
    'siscomex_due_unread',
    'siscomex_unanswered',
  ]);
});
