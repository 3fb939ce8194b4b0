import { addingColumn, addingIndex } from '@catraca/platform';

const table = 'listings';

export const AddListingClocks = [
  addingColumn('AddListingClock1798770000002', { table, column: 'clock', type: 'VARCHAR(130)' }),
  addingIndex('IndexListingClocks1798770000003', { table, columns: ['clock'] }),
];
