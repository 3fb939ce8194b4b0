import { message, retry } from '@catraca/connector-kit';
import { ACCESS_KEY_SHAPE, bareIdentifier, namesTaxId } from '@catraca/connector-kit/fiscal';
import { readTable, TableError, type TableRow } from '@catraca/connector-kit/tables';
import { monthOfDate, monthOfKey } from '../months.js';
import { ROLES, type DocumentType, type Role } from '../roles.js';
import type { Scope } from '../scope.js';

/** The API's headers, then those of the export from SIEG's website. */
export const COLUMNS = {
  key: ['Chave', 'Chave da NFe', 'Chave do CTe', 'Chave de Acesso'],
  date: ['Dt_Emissao', 'Data Emissão', 'Data de Emissão'],
  issuer: ['CNPJ_CPF_CnpjEmit', 'CNPJ_CPF_Emitente', 'CNPJ Emit'],
  recipient: ['CNPJ_CPF_Dest', 'CNPJ Dest'],
  taker: ['CNPJ_CPF_Tomador', 'CNPJ Tom'],
  otherTaker: ['CNPJ_CPF_Outro_Tomador'],
};
type Cells = TableRow<keyof typeof COLUMNS>['cells'];

/** What a monthly report says. */
export interface Listing {
  byRole: Partial<Record<Role, string[]>>;
  /** Keys in which the company has none of the roles. */
  ignored: string[];
  /** Rows whose key is damaged. They keep the month from being complete. */
  unreadable: number;
}

export const EMPTY_LISTING: Listing = { byRole: {}, ignored: [], unreadable: 0 };

export const listedKeys = ({ byRole }: Listing): string[] => Object.values(byRole).flat();

export const keyIn = ({ key = '' }: Cells): string => bareIdentifier(key).replace(/^(NFE|CTE)/, '');

export function roleIn(cells: Cells, type: DocumentType, taxId: string): Role | undefined {
  const names = (cell = ''): boolean => namesTaxId(cell, taxId);
  return ROLES[type].find(
    (role) => names(cells[role]) || (role === 'taker' && names(cells.otherTaker)),
  );
}

/** The date may be in another zone or order, so the key has to agree before a row is left out. */
function isOfAnotherMonth(key: string, { date = '' }: Cells, month: string): boolean {
  return (monthOfDate(date) ?? month) !== month && monthOfKey(key) !== month;
}

export async function readListing(
  workbook: Buffer,
  type: DocumentType,
  { taxId, month }: Pick<Scope, 'taxId' | 'month'>,
): Promise<Listing> {
  const listing = structuredClone(EMPTY_LISTING);
  const seen = new Set<string>();
  try {
    // Without a role's column, its documents would all seem to be other companies'.
    const required = ['key' as const, ...ROLES[type]];
    const rows = readTable(workbook, { columns: COLUMNS, required, dates: ['date'] });
    for await (const { cells } of rows) {
      const key = keyIn(cells);
      const role = roleIn(cells, type, taxId);
      if (!ACCESS_KEY_SHAPE.test(key)) {
        if (role) listing.unreadable += 1;
      } else if (!seen.has(key) && !isOfAnotherMonth(key, cells, month)) {
        seen.add(key);
        (role ? (listing.byRole[role] ??= []) : listing.ignored).push(key);
      }
    }
  } catch (error) {
    if (!(error instanceof TableError)) throw error;
    const text = `The report cannot be read: ${error.message}`;
    throw retry(message('sieg_report_unreadable', text, { problem: error.said }));
  }
  return listing;
}
