import { COLUMN, creatingTables } from '@catraca/platform';

export const CreateLateBookings = creatingTables('CreateLateBookings1798779000001', {
  late_bookings: {
    columns: {
      id: 'VARCHAR(130) NOT NULL PRIMARY KEY',
      roomId: COLUMN.reference,
      classId: COLUMN.reference,
      startsAt: COLUMN.time,
      endsAt: COLUMN.time,
    },
    indexes: [['roomId', 'startsAt']],
  },
});
