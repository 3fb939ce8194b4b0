import { clock, message, Problem, type Session } from '@catraca/platform';
import { Class } from './classes/class.entity.js';
import { readBookings } from './meetings/bookings.js';

const MOST_CLASSES_NAMED = 5;

/** Deleting the room would leave its classes nowhere to meet. The caller has called `lockTimetable`. */
export async function refuseBookedRoom(session: Session, roomId: string): Promise<void> {
  const coming = await readBookings(session, [roomId], {
    start: clock.now(),
    end: Number.MAX_SAFE_INTEGER,
  });
  if (coming.length === 0) return;
  const ids = [...new Set(coming.map((it) => it.classId))].slice(0, MOST_CLASSES_NAMED);
  const classes = (await session.findBy(Class, 'id', ids, ['code'])).map((it) => it.code);
  const count = coming.length;
  const text = `The room has meetings to come (${count}), such as those of ${classes.join(', ')}. Move or cancel them first.`;
  throw new Problem(
    409,
    'room_has_meetings',
    message('room_has_meetings', text, { count, classes }),
  );
}
