import { COLUMN, creatingTables } from '@catraca/platform';

const KEY = 'VARCHAR(80) NOT NULL PRIMARY KEY';
const INTEGER = 'INT NOT NULL';

export const CreateRollupTables = creatingTables('CreateRollupTables1798675200102', {
  room_rollups: {
    columns: {
      id: KEY,
      roomId: COLUMN.reference,
      span: INTEGER,
      day: INTEGER,
      figures: 'TEXT NOT NULL',
      students: 'MEDIUMTEXT NOT NULL',
      hours: 'TEXT',
      presence: 'MEDIUMTEXT',
    },
    indexes: [['roomId', 'span', 'day']],
  },
  group_days: {
    columns: {
      id: KEY,
      groupId: COLUMN.reference,
      day: INTEGER,
      peak: INTEGER,
      figures: 'TEXT NOT NULL',
      hours: 'TEXT NOT NULL',
      students: 'MEDIUMTEXT NOT NULL',
    },
    indexes: [['groupId', 'day', 'peak'], ['day']],
  },
  stale_days: {
    columns: { id: KEY, roomId: COLUMN.reference, day: INTEGER, changes: INTEGER },
    indexes: [['roomId', 'day']],
  },
  student_numbers: { columns: { id: 'SERIAL', studentId: 'VARCHAR(64) NOT NULL UNIQUE' } },
});
