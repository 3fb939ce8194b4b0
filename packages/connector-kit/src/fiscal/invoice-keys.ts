import { message } from '../basics.js';
import {
  readList,
  valueProblem,
  type Assigned,
  type List,
  type RowReading,
} from '../lists/read-list.js';
import { readAccessKey, type Reading } from './identifiers.js';

const NFE_MODEL = '55';
export const LIKE_A_KEY = /(\d[ .-]?){26}/;

const SHAPE = {
  columns: {
    invoiceKey: [
      ...['chave de acesso', 'chave NF-e', 'chave NF', 'chave da NF-e', 'chave da nota'],
      ...['chave da nota fiscal', 'chave de acesso NF-e', 'chave de acesso da NF-e'],
      ...['chave acesso', 'chNFe', 'invoice keys', 'access key', 'NF-e key', 'KeyNfe'],
      ...['chave', 'chaves', 'key', 'keys', 'NF-e'],
    ],
  },
  required: ['invoiceKey'],
  key: 'invoiceKey',
  identifiers: ['invoiceKey'],
  withoutHeader: 'invoiceKey',
  recognisedBy: LIKE_A_KEY,
} as const;

export function readInvoiceKey(cell: string | number): Reading {
  const reading = readAccessKey(cell);
  const model = 'id' in reading ? reading.id.slice(20, 22) : NFE_MODEL;
  if (model === NFE_MODEL) return reading;
  const text = `is not an NF-e's key: its model is ${model}`;
  return { problem: message('access_key_not_nfe', text, { model }) };
}

export function readInvoiceKeys(bytes: Buffer, assigned: Assigned = {}): Promise<List<string>> {
  return readList(bytes, SHAPE, assigned, ({ cells: { invoiceKey = '' } }): RowReading<string> => {
    const reading = readInvoiceKey(invoiceKey);
    return 'id' in reading
      ? { id: reading.id, item: reading.id }
      : { problem: valueProblem(invoiceKey, reading.problem) };
  });
}
