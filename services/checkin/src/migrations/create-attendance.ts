import { COLUMN, creatingTables } from '@catraca/platform';

export const CreateAttendance = creatingTables('CreateAttendance1798772000001', {
  attendance_rules: { columns: { id: COLUMN.id, rules: 'TEXT NOT NULL', version: COLUMN.version } },
  attendance_horizon: { columns: { id: COLUMN.id, forgottenUntil: COLUMN.time } },
  attendance_marks: {
    columns: {
      id: 'VARCHAR(130) NOT NULL PRIMARY KEY',
      meetingId: COLUMN.reference,
      classId: COLUMN.reference,
      studentId: COLUMN.reference,
      status: 'VARCHAR(16)',
      reason: 'VARCHAR(500) NOT NULL',
      author: 'VARCHAR(200)',
      markedAt: COLUMN.time,
    },
    indexes: [['classId'], ['studentId'], ['meetingId']],
  },
  attendance_reviews: {
    columns: { id: 'SERIAL', classId: COLUMN.reference, dueAt: COLUMN.time },
    indexes: [['classId'], ['dueAt', 'classId']],
  },
  attendance_standings: {
    columns: {
      id: COLUMN.id,
      classId: COLUMN.reference,
      studentId: COLUMN.reference,
      figures: 'TEXT NOT NULL',
      listed: 'BOOLEAN NOT NULL',
      overLimit: 'BOOLEAN NOT NULL',
      millionths: 'INT NOT NULL',
      classEndsAt: COLUMN.time,
      eventTime: COLUMN.time,
      version: COLUMN.version,
    },
    indexes: [['classId'], ['studentId'], ['listed', 'millionths', 'id']],
  },
});
