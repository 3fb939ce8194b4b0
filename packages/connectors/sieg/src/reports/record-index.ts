import type { RecordIndex } from '@catraca/connector-kit';
import type { FilingDetails } from '../archive/layout.js';
import type { MonthData } from '../archive/summary.js';
import type { DatedChange } from '../companies/spreadsheet.js';

type Filed = Pick<FilingDetails, 'month' | 'type'>;

/** All but the changes are dated on their month's first day, so that a day's totals are the month's. */
export const recordIndex: RecordIndex = {
  version: 1,
  kinds: {
    month: ({ data }: { data: MonthData }) => ({ date: `${data.month}-01` }),
    document: ({ data }: { data: Filed }) => ({ date: `${data.month}-01` }),
    found: ({ data }: { data: Filed }) => ({
      date: `${data.month}-01`,
      amounts: { [data.type]: 1 },
    }),
    'company-change': ({ data }: { data: DatedChange }) => ({
      date: data.at,
      search: [data.taxId, data.name, data.formerName],
    }),
  },
};
