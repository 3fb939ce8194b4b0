import { addingColumn } from '@catraca/platform';

export const AddFormerUsernames = addingColumn('AddFormerUsernames1798770000090', {
  table: 'class_teachers',
  column: 'formerUsernames',
  type: 'TEXT',
});
