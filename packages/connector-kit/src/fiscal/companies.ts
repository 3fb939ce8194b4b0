import { message } from '../basics.js';
import {
  readList,
  valueProblem,
  type Assigned,
  type List,
  type RowReading,
} from '../lists/read-list.js';
import { words } from '../words.js';
import { readTaxId } from './identifiers.js';

const MAX_NAME_LENGTH = 200;
const NO_TAX_ID = message('company_lacks_tax_id', 'has no CNPJ or CPF');
const LONG_NAME = message('company_name_too_long', `is longer than ${MAX_NAME_LENGTH} characters`, {
  limit: MAX_NAME_LENGTH,
});

const SHAPE = {
  columns: {
    CnpjCpf: ['CNPJ', 'CPF/CNPJ', 'CNPJ ou CPF', 'CPF ou CNPJ', 'tax id', 'documento', 'id'],
    // Some lists keep people in a column of their own.
    CPF: [],
    name: [],
    treatedName: ['Nome Tratado'],
    otherName: ['nome', 'razão social', 'empresa', 'cliente', 'company', 'nome fantasia'],
  },
  required: ['CnpjCpf'],
  key: 'CnpjCpf',
  identifiers: ['CnpjCpf', 'CPF'],
} as const;

/** For a connector's `listColumns`. */
export const COMPANY_COLUMNS = {
  CnpjCpf: words('CNPJ or CPF', 'CNPJ ou CPF'),
  CPF: words('CPF'),
  treatedName: words('Preferred name', 'Nome preferido'),
  name: words('Name', 'Nome'),
  otherName: words('Company name', 'Razão social'),
};

/** An account of a connection. `id` is a CNPJ or a CPF, with no punctuation. */
export interface Company {
  id: string;
  name?: string;
}

export function readCompanies(bytes: Buffer, assigned: Assigned = {}): Promise<List<Company>> {
  return readList(bytes, SHAPE, assigned, ({ cells, bare }): RowReading<Company> => {
    const field = cells.CnpjCpf ? 'CnpjCpf' : 'CPF';
    const cell = cells[field] ?? '';
    const name = cells.treatedName || cells.name || cells.otherName;
    if (cell === '') return { problem: valueProblem(name ?? '', NO_TAX_ID) };
    const shown = readTaxId(cell);
    // One number format may serve a whole column, and show its CPFs as CNPJs.
    const reading = 'problem' in shown ? readTaxId(bare?.[field] ?? cell) : shown;
    if ('problem' in reading) return { problem: valueProblem(cell, reading.problem) };
    if (name && name.length > MAX_NAME_LENGTH) return { problem: valueProblem(name, LONG_NAME) };
    return { id: reading.id, item: { id: reading.id, ...(name && { name }) } };
  });
}
