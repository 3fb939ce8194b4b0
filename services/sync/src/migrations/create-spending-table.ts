import { COLUMN, creatingTables } from '@catraca/platform';

export const CreateSpendingTable = creatingTables('CreateSpendingTable1798675200601', {
  model_spending: {
    columns: {
      id: COLUMN.id,
      input: 'BIGINT NOT NULL',
      output: 'BIGINT NOT NULL',
      holds: 'MEDIUMTEXT NOT NULL',
      stoppedAtCap: 'BIGINT',
      updatedAt: COLUMN.time,
    },
    indexes: [['updatedAt']],
  },
});
