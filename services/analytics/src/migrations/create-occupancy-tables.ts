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
      studentId: COLUMN.reference,
      roomId: COLUMN.reference,
      checkedInAt: COLUMN.time,
      checkedOutAt: 'BIGINT',
      closedBy: 'VARCHAR(32)',
      version: COLUMN.version,
    },
  },
});
