import { readTable, TableError } from '@catraca/connector-kit/tables';
import { taxIdOf } from '../companies/company.js';
import type { DocumentType, Role } from '../roles.js';
import { COLUMNS, keyIn, roleIn } from './listing.js';

/** These headings are known only from the export of SIEG's website, so a report may have none. */
const MORE_COLUMNS = {
  issuerName: ['Razão Soc. Emit'],
  recipientName: ['Razão Soc. Dest'],
  amount: ['Valor'],
  status: [],
};

/** What SIEG's report tells of a document. */
export type ListedFacts = Partial<Record<keyof typeof MORE_COLUMNS, string>> & {
  issuedOn?: string;
  role?: Role;
  recipient?: string;
  taker?: string;
};

/** The facts of those of the keys that the workbook has. None if it cannot be read. */
export async function readListedFacts(
  workbook: Buffer,
  { type, taxId, keys }: { type: DocumentType; taxId: string; keys: Set<string> },
): Promise<Map<string, ListedFacts>> {
  const facts = new Map<string, ListedFacts>();
  const columns = { ...COLUMNS, ...MORE_COLUMNS };
  try {
    for await (const { cells } of readTable(workbook, {
      columns,
      required: ['key'],
      dates: ['date'],
    })) {
      if (!keys.has(keyIn(cells))) continue;
      const { date, recipient, taker, issuerName, recipientName, amount, status } = cells;
      facts.set(keyIn(cells), {
        issuedOn: date?.replace(/^(\d\d)\/(\d\d)\/(\d{4})/, '$3-$2-$1').slice(0, 10),
        role: roleIn(cells, type, taxId),
        recipient: recipient && taxIdOf(recipient),
        taker: taker && taxIdOf(taker),
        ...{ issuerName, recipientName, amount, status },
      });
    }
  } catch (error) {
    if (!(error instanceof TableError)) throw error;
  }
  return facts;
}
