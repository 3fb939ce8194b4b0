import { COLUMN, creatingTables } from '@catraca/platform';

export const CreateEnrolmentTables = creatingTables('CreateEnrolmentTables1798773000001', {
  enrolment_removals: {
    columns: {
      id: COLUMN.id,
      classId: COLUMN.reference,
      studentId: COLUMN.reference,
      endsAt: COLUMN.time,
    },
    indexes: [['classId', 'studentId'], ['studentId']],
  },
  class_recounts: { columns: { id: COLUMN.id } },
});
