import { addingColumn, COLUMN, creatingTables } from '@catraca/platform';

export const CreateTimetable = [
  addingColumn('AddClassEnd1798771000011', {
    table: 'visits',
    column: 'classEndsAt',
    type: 'BIGINT',
  }),
  creatingTables('CreateTimetable1798771000012', {
    classes: {
      columns: {
        id: COLUMN.id,
        code: 'VARCHAR(100) NOT NULL',
        name: 'VARCHAR(200) NOT NULL',
        enrolled: 'INT NOT NULL',
        version: COLUMN.version,
      },
    },
    meetings: {
      columns: {
        id: COLUMN.id,
        classId: COLUMN.reference,
        startsAt: COLUMN.time,
        endsAt: COLUMN.time,
        roomIds: 'TEXT NOT NULL',
        cancelled: 'BOOLEAN NOT NULL',
        version: COLUMN.version,
      },
      indexes: [['startsAt', 'id']],
    },
    closures: {
      columns: {
        id: COLUMN.id,
        firstDay: 'INT NOT NULL',
        lastDay: 'INT NOT NULL',
        building: 'VARCHAR(200)',
        roomId: 'VARCHAR(64)',
        deleted: 'BOOLEAN NOT NULL',
        version: COLUMN.version,
      },
      indexes: [['lastDay']],
    },
  }),
];
