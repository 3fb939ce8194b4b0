import { COLUMN, creatingTables } from '@catraca/platform';

const ORDERED_ID = 'VARCHAR(160) NOT NULL PRIMARY KEY';
const TEXT = 'MEDIUMTEXT NOT NULL';

export const CreateIndexTables = creatingTables('CreateIndexTables1798766000010', {
  index_states: {
    columns: {
      id: COLUMN.id,
      declaration: COLUMN.reference,
      feedCursor: 'VARCHAR(255) NOT NULL',
      changeNumber: 'BIGINT NOT NULL',
    },
  },
  index_entries: {
    columns: {
      id: ORDERED_ID,
      recordId: COLUMN.reference,
      setId: COLUMN.reference,
      words: TEXT,
      tags: TEXT,
      amounts: TEXT,
    },
    indexes: [['recordId'], ['setId', 'id']],
    isInKeyOrder: true,
  },
  index_totals: {
    columns: { id: ORDERED_ID, records: 'BIGINT NOT NULL', amounts: TEXT },
    isInKeyOrder: true,
  },
});
