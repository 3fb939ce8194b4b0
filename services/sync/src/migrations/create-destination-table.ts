import { COLUMN, creatingTables } from '@catraca/platform';

export const CreateDestinationTable = creatingTables('CreateDestinationTable1798767000001', {
  destinations: {
    columns: {
      id: COLUMN.id,
      url: 'TEXT NOT NULL',
      sealed: 'TEXT NOT NULL',
      certificateAuthority: 'MEDIUMTEXT',
      tablePrefix: 'VARCHAR(32) NOT NULL',
      revision: COLUMN.reference,
      updatedAt: COLUMN.time,
      progress: 'LONGTEXT',
      reachedAt: 'BIGINT',
      fault: 'TEXT',
    },
  },
});
