import {
  addingColumn,
  addingIndex,
  COLUMN,
  creatingTables,
  migration,
  newId,
} from '@catraca/platform';

const NUMBER = 'BIGINT NOT NULL';

/** Gives the records that are stored already a writer, so that restoring an older dump of them is noticed. */
const AddFirstWriters = migration('AddFirstWriters1798766000004', async (runner) => {
  const connections = (await runner.query(
    'SELECT id FROM sync_connections WHERE id NOT IN (SELECT connectionId FROM sync_feed_writers)',
  )) as { id: string }[];
  for (const { id } of connections) {
    await runner.query(
      'INSERT INTO sync_feed_writers (id, connectionId, lastNumber) VALUES (?, ?, 0)',
      [newId(), id],
    );
  }
});

export const ADD_CHANGE_FEED = [
  addingColumn('AddChangeNumber1798766000001', {
    table: 'records',
    column: 'changeNumber',
    type: `${NUMBER} DEFAULT 0`,
  }),
  addingIndex('IndexChanges1798766000002', {
    table: 'records',
    columns: ['connectionId', 'changeNumber', 'id'],
  }),
  creatingTables('CreateFeedTables1798766000003', {
    feed_writers: {
      columns: { id: COLUMN.id, connectionId: COLUMN.reference, lastNumber: NUMBER },
      indexes: [['connectionId', 'lastNumber']],
    },
    removals: {
      columns: {
        id: COLUMN.id,
        connectionId: COLUMN.reference,
        kind: 'VARCHAR(64) NOT NULL',
        changeNumber: NUMBER,
      },
      indexes: [['connectionId', 'changeNumber']],
    },
  }),
  AddFirstWriters,
];
