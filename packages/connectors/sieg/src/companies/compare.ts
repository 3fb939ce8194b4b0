import type { Company as Row } from '@catraca/connector-kit/fiscal';
import type { Company } from './company.js';

/** `stays` is for a company that left the spreadsheet, but had been added by hand. */
export type Change = 'came' | 'went' | 'renamed' | 'stays';

export interface CompanyChange {
  change: Change;
  taxId: string;
  name?: string;
  formerName?: string;
}

/** The spreadsheet's companies, and how many of its rows could not be used. */
export interface CompanyList {
  rows: Row[];
  rejectedRows: number;
}

export interface Comparison {
  changes: CompanyChange[];
  /** The ids of the accounts to remove. */
  removed: string[];
  /** How many are missing from the spreadsheet, and are kept while it has new bad rows. */
  held: number;
  /** What the next reading is compared with. */
  list: CompanyList;
}

export function compare(companies: Company[], read: CompanyList, last?: CompanyList): Comparison {
  const byHand = new Set(companies.filter((it) => !it.isListed).map(({ taxId }) => taxId));
  const listed = new Map(companies.filter((it) => it.isListed).map((it) => [it.taxId, it]));
  const inSheet = new Set(read.rows.map(({ id }) => id));

  const arrivals = read.rows.flatMap(({ id: taxId, name }): CompanyChange[] => {
    const known = listed.get(taxId);
    if (byHand.has(taxId) || (known && known.name === name)) return [];
    return [{ change: known ? 'renamed' : 'came', taxId, name, formerName: known?.name }];
  });
  const staying = (last?.rows ?? [])
    .filter(({ id }) => byHand.has(id) && !inSheet.has(id))
    .map(({ id, name }): CompanyChange => ({ change: 'stays', taxId: id, name }));
  const absent = [...listed.values()].filter(({ id }) => !inSheet.has(id) && !byHand.has(id));
  // A row that has just gone bad may be that of a company which seems to have left.
  const isInDoubt = absent.length > 0 && read.rejectedRows > (last?.rejectedRows ?? 0);
  const gone = isInDoubt ? [] : absent;
  // A company that was added by hand under another spelling must not be fetched twice.
  const twins = [...listed.keys()].filter((taxId) => byHand.has(taxId));
  return {
    changes: [
      ...arrivals,
      ...gone.map(({ taxId, name }): CompanyChange => ({ change: 'went', taxId, name })),
      ...staying,
    ],
    removed: [...gone.map(({ id }) => id), ...twins],
    held: absent.length - gone.length,
    list: isInDoubt ? { ...read, rejectedRows: last?.rejectedRows ?? 0 } : read,
  };
}
