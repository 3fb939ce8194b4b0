import { COLUMN, creatingTables } from '@catraca/platform';

export const CreateFileTables = creatingTables('CreateFileTables1798675200300', {
  file_batches: {
    columns: {
      id: COLUMN.id,
      topic: COLUMN.reference,
      state: 'VARCHAR(16) NOT NULL',
      stagingFolders: 'TEXT NOT NULL',
      moves: 'MEDIUMTEXT NOT NULL',
      renewedAt: COLUMN.time,
    },
    indexes: [['topic']],
  },
  file_claims: {
    columns: {
      id: COLUMN.id,
      path: 'TEXT NOT NULL',
      owner: COLUMN.reference,
      claimedAt: COLUMN.time,
    },
  },
});
