import { COLUMN, creatingTables } from '@catraca/platform';

export const CreateOccupancyTables = creatingTables('CreateOccupancyTables1798675200100', {
  rooms: {
    columns: {
      id: COLUMN.id,
      code: 'VARCHAR(64) NOT NULL',
      capacity: 'INT NOT NULL',
      type: 'VARCHAR(32) NOT NULL',
      building: 'VARCHAR(200)',
      timeZone: 'VARCHAR(64) NOT NULL',
      deleted: 'BOOLEAN NOT NULL',
      version: COLUMN.version,
    },
  },
  room_versions: {
    columns: {
      id: 'VARCHAR(80) NOT NULL PRIMARY KEY',
      roomId: COLUMN.reference,
      state: 'TEXT NOT NULL',
    },
    indexes: [['roomId']],
  },
  room_totals: {
    columns: { id: COLUMN.id, occupancy: 'INT NOT NULL', visits: 'BIGINT NOT NULL' },
  },
  visits: {
    columns: {
      id: COLUMN.id,
      studentId: 'VARCHAR(64)',
      roomId: COLUMN.reference,
      checkedInAt: COLUMN.time,
      checkedOutAt: 'BIGINT',
      closedBy: 'VARCHAR(32)',
      isLong: 'BOOLEAN NOT NULL',
      voided: 'BOOLEAN NOT NULL',
      version: COLUMN.version,
    },
    indexes: [['roomId', 'isLong', 'checkedInAt'], ['studentId']],
  },
  refusals: {
    columns: {
      id: COLUMN.id,
      roomId: 'VARCHAR(64)',
      reason: 'VARCHAR(32) NOT NULL',
      refusedAt: COLUMN.time,
    },
    indexes: [['roomId', 'reason', 'refusedAt']],
  },
});
