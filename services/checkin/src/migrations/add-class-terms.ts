import { addingColumn, addingIndex } from '@catraca/platform';

const table = 'classes';

export const AddClassTerms = [
  addingColumn('AddClassSharedKey1798774100001', {
    table,
    column: 'sharedKey',
    type: 'VARCHAR(200)',
  }),
  addingIndex('IndexClassSharedKeys1798774100002', { table, columns: ['sharedKey'] }),
  addingColumn('AddClassRosterTerm1798774100003', { table, column: 'rosterTerm', type: 'TEXT' }),
  addingIndex('IndexRosterClasses1798774100004', { table: 'roster_classes', columns: ['classId'] }),
  addingColumn('AddFeedMeetingTerm1798774100005', {
    table: 'feed_meetings',
    column: 'termStartsAt',
    type: 'BIGINT',
  }),
];
