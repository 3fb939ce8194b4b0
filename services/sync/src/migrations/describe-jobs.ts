import { addingColumn } from '@catraca/platform';

export const DESCRIBE_JOBS = [
  addingColumn('AddTaskLabelSaid1798783000001', {
    table: 'tasks',
    column: 'labelSaid',
    type: 'MEDIUMTEXT',
  }),
  addingColumn('AddJobAsked1798783000002', { table: 'jobs', column: 'asked', type: 'TEXT' }),
];
