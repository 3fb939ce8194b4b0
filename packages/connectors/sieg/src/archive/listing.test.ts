import writeXlsx from 'write-excel-file/node';
import { readListing } from './listing.js';

const scope = { taxId: '06929383000163', month: '2026-08' };
const key = (n, month = '08') => `3526${month}${String(n).padStart(38, '0')}`;
const read = async (type, rows) => readListing(await writeXlsx(rows).toBuffer(), type, scope);

test('each row of the month gets one role, however its cells are written', async () => {
  const listing = await read('CTe', [
    ['Relatório de CT-e'],
    [],
    [
      'CHAVE',
      'Dt_Emissao',
      'CNPJ_CPF_Emitente',
      'CNPJ_CPF_Dest',
      'CNPJ_CPF_Tomador',
      'CNPJ_CPF_Outro_Tomador',
    ],
    [key(1), '01/08/2026', 6929383000163, 1, '06.929.383/0001-63'],
    [key(1), '01/08/2026', 6929383000163, 1, '06.929.383/0001-63'],
    [key(2), '2026-08-02', 1, 1, 1, '6929383000163.0'],
    [key(3), '08/03/2026', 6929383000163, 6929383000163, 1],
    [key(4), '01/09/2026', 1, 6929383000163, 1],
    [key(5), '05/08/2026', 1, 1, 1],
    [key(6, '07'), '31/07/2026', 6929383000163, 1, 1],
    [3.526e43, '05/08/2026', 6929383000163, 1, 1],
    ['Total: 8'],
  ]);
  expect(listing).toEqual({
    byRole: { taker: [key(1), key(2)], issuer: [key(3)], recipient: [key(4)] },
    ignored: [key(5)],
    unreadable: 1,
  });
});

test("a report without the parties' columns is not taken for an empty month", async () => {
  await expect(read('NFe', [['Chave'], [key(1)]])).rejects.toMatchObject({
    outcome: { kind: 'retry', cause: expect.stringContaining('CNPJ_CPF_Dest') },
  });
});
