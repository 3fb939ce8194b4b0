import { addingColumn, addingIndex } from '@catraca/platform';

const table = 'roster_links';

export const AddRosterLinkOrigin = [
  addingColumn('AddRosterLinkChangedAt1798735100314', {
    table,
    column: 'changedAt',
    type: 'BIGINT',
  }),
  addingColumn('AddRosterLinkUserHash1798735100315', {
    table,
    column: 'userHash',
    type: 'VARCHAR(64)',
  }),
  addingIndex('IndexRosterLinkUserHash1798738900000', { table, columns: ['userHash'] }),
];
