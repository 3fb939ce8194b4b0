import { addingColumn } from '@catraca/platform';

export const AddWhyUnreadable = addingColumn('AddWhyUnreadable1798749400001', {
  table: 'documents',
  column: 'whyUnreadable',
  type: 'TEXT',
});
