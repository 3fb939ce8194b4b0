import { addingColumn } from '@catraca/platform';

export const AddJobTrace = addingColumn('AddJobTrace1798701300000', {
  table: 'jobs',
  column: 'trace',
  type: 'VARCHAR(55)',
});
