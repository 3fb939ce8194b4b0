import writeXlsx from 'write-excel-file/node';
import { loadList } from '../lists/load-list.js';
import { readCompanies } from './companies.js';
import { checkDigit } from './identifiers.js';
import { readInvoiceKeys } from './invoice-keys.js';

const keyOf = (number, model = '55') => {
  const stem = `51260111222333000181${model}00100000000${number}100048271`;
  return stem + checkDigit(stem);
};
const [first, second] = [keyOf(1), keyOf(2)];
const spaced = first.replace(/(\d{4})/g, '$1 ');

test.each([
  ['a clean file', Buffer.from(`chave\n${first}\n${second}\n`)],
  ['no header', Buffer.from(`${first}\r\n${second}`)],
  [
    'titles, repeats and other spellings',
    Buffer.from(
      `Exportações;;\n\nNF;CHAVE DE ACESSO;Peso\n1;${spaced};1,5\n;;\n2;NFe${second};2\n1;="${first}";3`,
      'latin1',
    ),
  ],
  ['UTF-16', Buffer.from(`\ufeffinvoiceKey\tx\n'${first}\t1\n${second}\t2`, 'utf16le')],
])('keys are the same from %s', async (_, bytes) => {
  expect(await readInvoiceKeys(bytes)).toMatchObject({ items: [first, second], rejected: [] });
});

test('keys that cannot be used are named by row, and the rest are kept', async () => {
  const rows = [
    'chave;x',
    '5,12601E+43',
    first.slice(0, 15).padEnd(44, '0'),
    keyOf(3, '57'),
    'Total',
    'falta',
    first,
  ];
  expect(await readInvoiceKeys(Buffer.from(rows.join('\n')))).toMatchObject({
    items: [first],
    rejected: [
      {
        row: 2,
        problem: { text: expect.stringMatching(/^"5,12601E\+43" was rounded by a spreadsheet/) },
      },
      { row: 3, problem: { text: expect.stringContaining('was rounded') } },
      { row: 4, problem: { text: expect.stringContaining('its model is 57') } },
      { row: 6, problem: { text: '"falta" is not an access key of 44 characters' } },
    ],
    skippedRows: [{ row: 5, text: 'Total' }],
  });
});

test('companies get their zeros back and keep their letters, and rows may not disagree', async () => {
  const rows = [
    'Razão Social;CnpjCpf;Nome Tratado',
    'Primeira S/A;6990590000123.0;PRIMEIRA',
    'Sítio Boa Vista;529.982.247-25;',
    'Nova;12.abc.345/01de-35;NOVA',
    'Primeira S/A;06.990.590/0001-23;PRIMEIRA',
    'Primeira S/A;06990590000123;OUTRA',
    'Errada;11222333000182;ERRADA',
    'Sem número;;',
  ];
  expect(await readCompanies(Buffer.from(rows.join('\n')))).toMatchObject({
    items: [
      { id: '06990590000123', name: 'PRIMEIRA' },
      { id: '52998224725', name: 'Sítio Boa Vista' },
      { id: '12ABC34501DE35', name: 'NOVA' },
    ],
    rejected: [
      { row: 6, problem: { text: '06990590000123 is in row 2 too, with other details' } },
      { row: 7, problem: { text: '"11222333000182" has wrong check digits' } },
      { row: 8, problem: { text: '"Sem número" has no CNPJ or CPF' } },
    ],
  });
});

test('companies come from every sheet, whatever number format their column has', async () => {
  const masked = (value) => ({ value, format: '00\\.000\\.000\\/0000\\-00' });
  const header = ['CNPJ', 'Nome', 'Regime'];
  const file = await writeXlsx([
    { sheet: 'Simples', data: [header, [masked(6990590000123), 'Primeira'], ['Total: 1']] },
    { sheet: 'Notas', data: [['Atualizar todo mês']] },
    { sheet: 'Rural', data: [header, [masked(52998224725), 'Sítio'], ['N/A', 'Nova']] },
  ]).toBuffer();
  expect(await readCompanies(file)).toMatchObject({
    items: [{ id: '06990590000123' }, { id: '52998224725' }],
    rejected: [{ sheet: 'Rural', row: 3, problem: { text: '"Nova" has no CNPJ or CPF' } }],
    columns: { used: ['CNPJ', 'Nome'], ignored: ['Regime'] },
    sheets: { read: ['Simples', 'Rural'], skipped: ['Notas'] },
    skippedRows: [{ sheet: 'Simples', row: 3 }],
  });
});

test('keys go on in a sheet that does not repeat the header', async () => {
  const sheets = [{ data: [['Chave'], [first]] }, { data: [['Leia-me']] }, { data: [[2, second]] }];
  expect(await readInvoiceKeys(await writeXlsx(sheets).toBuffer())).toMatchObject({
    items: [first, second],
    rejected: [],
    sheets: { skipped: ['Sheet2'] },
  });
});

test('a column with an unknown heading can be assigned', async () => {
  const file = Buffer.from('Inscrição;Apelido\n06990590000123;Primeira');
  await expect(readCompanies(file)).rejects.toMatchObject({ headings: ['Inscrição', 'Apelido'] });
  await expect(readCompanies(file, { Inscrição: 'cnpj' })).rejects.toThrow('can be CnpjCpf');
  const { items } = await readCompanies(file, { Inscrição: 'CnpjCpf', Apelido: 'name' });
  expect(items).toEqual([{ id: '06990590000123', name: 'Primeira' }]);
});

test('a list with only a header is refused, not taken for an empty one', async () => {
  await expect(readCompanies(Buffer.from('CNPJ,Nome\n'))).rejects.toThrow('no entries');
});

test('a path must be that of a file', async () => {
  await expect(loadList(import.meta.dirname)).rejects.toThrow('is not a file');
  await expect(loadList(`${import.meta.dirname}/missing.csv`)).rejects.toThrow('(ENOENT)');
});
