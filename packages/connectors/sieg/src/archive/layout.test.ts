import { cancellationDays, issueDays, openMonths } from '../months.js';
import { rolesOf } from '../roles.js';
import { documentPaths, folderName, reportPath } from './layout.js';

test.each([
  ['ACME S/A', 'ACME S_A'],
  ['..', '_'],
  ['../../etc', '_.._etc'],
  ['A\\B:C*D?"E', 'A_B_C_D_E'],
  ['Irmãos Ltda. ', 'Irmãos Ltda'],
  ['con', 'con_'],
  ['NUL.S', 'NUL_.S'],
])('the company %j gets the folder %j', (name, folder) => expect(folderName(name)).toBe(folder));

test('the longest path leaves room for the archive under the limit of Windows', () => {
  const folder = `${folderName('x'.repeat(300))} 12ABC34501DE35`;
  expect(reportPath({ folder, month: '2026-08' }, 'NFe').length).toBeLessThan(220);
});

test.each([
  ['role', 'NFe', ['issuer'], 1, ['01/NFe/Emitente']],
  ['role', 'NFe', ['recipient'], 5, ['01/NFe/Destinatario', '12/mes_anterior/NFe/Destinatario']],
  ['role', 'NFe', ['recipient'], 6, ['01/NFe/Destinatario']],
  [
    'role',
    'NFe',
    ['issuer', 'recipient'],
    1,
    ['01/NFe/Emitente', '12/mes_anterior/NFe/Destinatario'],
  ],
  ['role', 'CTe', ['recipient', 'taker'], 1, ['01/CTe/Tomador', '12/mes_anterior/CTe/Tomador']],
  ['role', 'CTe', ['sender'], 1, ['01/CTe']],
  ['direction', 'NFe', ['issuer'], 1, ['01/NFe/Saída']],
  [
    'direction',
    'NFe',
    ['issuer', 'recipient'],
    1,
    ['01/NFe/Entrada', '12/Mês_anterior/NFe/Entrada'],
  ],
  ['direction', 'CTe', ['issuer', 'recipient'], 1, ['01/CTe/Saída']],
  ['direction', 'CTe', ['receiver'], 9, ['01/CTe/Entrada']],
])('by %s, a %s of its %j from day %i', (layout, type, parts, day, folders) => {
  const roles = rolesOf('id', type, Object.fromEntries(parts.map((part) => [part, 'id'])));
  const filed = { type, roles, month: '2026-01', issueDate: `2026-01-0${day}T23:59:00-03:00` };
  const expected = [...folders, `01/${type}/xml_files`].map(
    (it) => `${it.startsWith('12') ? 2025 : 2026}/Acme/${it}/key.xml`,
  );
  const paths = documentPaths({ layout, previousMonthDays: 5 }, 'Acme', 'key', filed);
  expect(paths.sort()).toEqual(expected.sort());
});

test("the previous month stays open until its day has ended in Brazil's time", () => {
  expect(openMonths(Date.parse('2026-01-11T02:59:00Z'), 10)).toEqual(['2025-12', '2026-01']);
  expect(openMonths(Date.parse('2026-01-11T03:00:00Z'), 10)).toEqual(['2026-01']);
});

test('queries have margins, and never span more than two months', () => {
  expect(issueDays('2026-02')).toEqual({ from: '2026-01-31', to: '2026-03-02' });
  expect(cancellationDays('2026-02')).toEqual({ from: '2026-01-31', to: '2026-03-30' });
});
