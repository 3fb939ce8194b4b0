import { COLUMN, creatingTables } from '@catraca/platform';

const COUNT = 'BIGINT NOT NULL';

export const CreateSyncHours = creatingTables('CreateSyncHours1798675200101', {
  sync_hours: {
    columns: {
      id: 'VARCHAR(100) NOT NULL PRIMARY KEY',
      connection: 'VARCHAR(64) NOT NULL',
      hour: COLUMN.time,
      calls: COUNT,
      throttles: COUNT,
      tasks: COUNT,
      failures: COUNT,
      records: COUNT,
      peakQuotaRatio: 'DOUBLE NOT NULL',
      version: COLUMN.version,
    },
    indexes: [['connection', 'id']],
  },
});
