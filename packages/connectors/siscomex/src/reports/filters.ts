import {
  labelledObject,
  searchAndPeriod,
  withPeriodInOrder,
  words,
  type IndexEntry,
  type z,
} from '@catraca/connector-kit';
import { boundsOf, searchTextOf, wordsOf } from '@catraca/connector-kit/indexing';

export type Filters = z.infer<typeof searchAndPeriod>;

const { search, from, to } = searchAndPeriod.shape;
const BY_CONFIRMATION = words(
  'By confirmation, or else creation.',
  'Pela averbação ou, sem ela, pela criação.',
);
const hinted = labelledObject({ labels: { search: words('Search', 'Buscar') } });

export const INVOICE_FILTERS = searchAndPeriod.safeExtend(
  hinted(
    { search, from },
    {
      hints: {
        search: words(
          'An invoice’s number or key, or a DU-E.',
          'Número ou chave da nota, ou DU-E.',
        ),
        from: words('By the invoice’s month of issue.', 'Pelo mês de emissão da nota.'),
      },
    },
  ).shape,
);

export const DUE_FILTERS = searchAndPeriod.safeExtend(
  hinted(
    { search, from },
    {
      hints: {
        search: words('A DU-E, a RUC or an invoice’s key.', 'DU-E, RUC ou chave de nota.'),
        from: BY_CONFIRMATION,
      },
    },
  ).shape,
);

export const PERIOD_FILTERS = withPeriodInOrder(
  hinted({ from, to }, { hints: { from: BY_CONFIRMATION } }),
);

/** Whether a scan with these filters would find the entry. */
export function fits(entry: IndexEntry, filters: Filters): boolean {
  const [start, end] = boundsOf(filters);
  if (entry.date && (entry.date < start || entry.date > end)) return false;
  const text = filters.search ? searchTextOf(entry) : '';
  return wordsOf(filters.search).every((word) => text.includes(word));
}
