import { COLUMN, creatingTables } from '@catraca/platform';

export const CreateSyncedTimetable = creatingTables('CreateSyncedTimetable1798773000002', {
  roster_classes: {
    columns: {
      id: COLUMN.id,
      codeKey: 'VARCHAR(200) NOT NULL',
      name: 'VARCHAR(200) NOT NULL',
      classId: COLUMN.reference,
      changedAt: COLUMN.time,
    },
  },
  roster_enrolments: {
    columns: {
      id: COLUMN.id,
      connection: COLUMN.reference,
      classHash: COLUMN.reference,
      userHash: COLUMN.reference,
      matricula: 'VARCHAR(64)',
      teacher: 'TEXT',
      beginDate: 'VARCHAR(10)',
      endDate: 'VARCHAR(10)',
      active: 'BOOLEAN NOT NULL',
      changedAt: COLUMN.time,
      pending: 'BOOLEAN NOT NULL',
      classId: COLUMN.reference,
      studentId: COLUMN.reference,
    },
    indexes: [['pending', 'classHash'], ['classId', 'studentId'], ['studentId']],
  },
  feed_meetings: {
    columns: {
      id: COLUMN.id,
      connection: COLUMN.reference,
      title: 'VARCHAR(300) NOT NULL',
      location: 'TEXT NOT NULL',
      startsAt: COLUMN.time,
      endsAt: COLUMN.time,
      isFloating: 'BOOLEAN NOT NULL',
      cancelled: 'BOOLEAN NOT NULL',
      listed: 'BOOLEAN NOT NULL',
      changedAt: COLUMN.time,
      roomsSeen: 'BIGINT',
      unmatched: 'VARCHAR(500)',
    },
    indexes: [['roomsSeen', 'title']],
  },
});
