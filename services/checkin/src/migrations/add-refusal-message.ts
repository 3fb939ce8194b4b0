import { addingColumn } from '@catraca/platform';

export const AddRefusalMessage = addingColumn('AddRefusalMessage1798747200000', {
  table: 'refusals',
  column: 'detailMessage',
  type: 'MEDIUMTEXT',
});
