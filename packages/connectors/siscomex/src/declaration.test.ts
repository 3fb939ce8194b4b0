import { parseExactJson } from '@catraca/connector-kit';
import { groupOf, settledInvoices, sharesOf } from './declaration.js';
import { dueFrom, dueRecord } from './records.js';
import { invoiceRows } from './reports/invoice-rows.js';

const CONFIRMED = 'AVERBADA_SEM_DIVERGENCIA';

function item(
  key,
  quantity,
  { of = 1, number = 1, invoiced = quantity, unit = 'KG', ...rest } = {},
) {
  return {
    quantidadeNaUnidadeEstatistica: parseExactJson(quantity),
    ncm: { unidadeMedidaEstatistica: unit },
    itemDaNotaFiscalDeExportacao: {
      numeroDoItem: number,
      quantidadeEstatistica: parseExactJson(invoiced),
      notaFiscal: { chaveDeAcesso: key, quantidadeDeItens: of ?? undefined },
    },
    ...rest,
  };
}
const due = (itens, situacao = CONFIRMED, dataDeRegistro = 'first') => ({
  situacao,
  dataDeRegistro,
  itens,
});

test.each([
  [CONFIRMED, 'confirmed'],
  ['DESEMBARACADA', 'open'],
  ['CANCELADA_PELA_ADUANA', 'cancelled'],
  ['INTERROMPIDA', 'halted'],
  ['AVERBADA_COM_DIVERGENCIA', 'open'],
  ['constructor', 'open'],
  [undefined, 'open'],
])('the status %s is %s', (situacao, group) => {
  expect(groupOf({ situacao })).toBe(group);
});

test('quantities add up exactly, by role and unit', () => {
  const itensDaNotaDeRemessa = [{ notaFiscal: { chaveDeAcesso: 'b' }, quantidadeConsumida: 7 }];
  const shares = sharesOf(
    due([
      item('a', '0.1'),
      item('a', '99999999999999.20001', { itensDaNotaDeRemessa }),
      item('a', '3', { unit: 'UN' }),
      item('c', '1'),
      item('c', 'null'),
    ]),
  );
  expect(Object.fromEntries(shares)).toMatchObject({
    a: [
      { role: 'export', unit: 'KG', quantity: '99999999999999.30001' },
      { role: 'export', unit: 'UN', quantity: '3' },
    ],
    b: [{ role: 'shipment', quantity: '7', isWhole: false }],
    c: [{ quantity: undefined }],
  });
});

test('a look-up is saved only on proof that a live DU-E holds the whole invoice', () => {
  const items = [
    item('whole', '1.50', { of: 2, invoiced: '1.5' }),
    item('whole', '2', { of: 2, number: 2 }),
    item('one item of two', '1', { of: 2 }),
    item('part of the quantity', '1', { invoiced: '2' }),
    item('no count of items', '1', { of: null }),
  ];
  expect(settledInvoices(due(items))).toEqual(['whole']);
  expect(settledInvoices(due(items, 'CANCELADA_PELO_EXPORTADOR'))).toEqual([]);
});

test('an event tells of a change of status, and an amendment is remembered', () => {
  const open = dueFrom(due([item('a', '2')], 'REGISTRADA'), undefined);
  const confirmed = dueFrom(due([item('a', '3')], CONFIRMED, 'second'), open);
  expect(dueRecord('n', confirmed, open).summary).toMatchObject({
    status: CONFIRMED,
    previousStatus: 'REGISTRADA',
    notices: [],
  });
  const touched = dueFrom(due([item('a', '3.000')], CONFIRMED, 'third'), confirmed);
  const cut = dueFrom(due([item('a', '1')], CONFIRMED, 'fourth'), touched);
  const later = dueFrom(due([item('a', '1')], CONFIRMED, 'fifth'), cut);
  expect([touched, cut, later].map(({ amendedAt }) => amendedAt)).toEqual([
    null,
    'fourth',
    'fourth',
  ]);
});

test('a confirmed DU-E is no proof for an invoice that its items do not name', () => {
  const reply = { ...due([item('a', '1')]), dataDaAverbacao: 'then' };
  const linked = { number: 'n', data: { reply }, shares: sharesOf(reply), lastCheck: {} };
  const rows = invoiceRows({ key: 'b', dues: [linked], lastCheck: {} });
  expect(rows).toMatchObject([{ answer: 'not_in_due', due: 'n', confirmedAt: undefined }]);
});
