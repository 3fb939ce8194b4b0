import { COLUMN, creatingTables } from '@catraca/platform';

export const CreateErasureTables = creatingTables('CreateErasureTables1798675200170', {
  erasures: {
    columns: {
      id: COLUMN.id,
      lifted: 'BOOLEAN NOT NULL',
      pending: 'BOOLEAN NOT NULL',
      version: COLUMN.version,
    },
    indexes: [['pending']],
  },
  tombstones: {
    columns: { id: COLUMN.id, hash: COLUMN.reference, erasureId: COLUMN.reference },
    indexes: [['hash'], ['erasureId']],
  },
});
