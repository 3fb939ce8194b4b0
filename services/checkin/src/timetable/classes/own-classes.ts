import {
  chunks,
  forbidden,
  groupBy,
  message,
  otherBuilding,
  placeholders,
  type Credential,
  type Session,
} from '@catraca/platform';
import { ownRoomIds } from '../../campus/rooms/own-rooms.js';
import { User } from '../../people/users/user.entity.js';
import { Booking } from '../meetings/meeting.entity.js';
import { ClassTeacher } from './class.entity.js';
import { teachersAmong } from './teachers.js';

const ROOMS_PER_STATEMENT = 500;

async function classesTaught(session: Session, userId = ''): Promise<string[]> {
  const [user] = await session.findBy(User, 'id', [userId], ['username']);
  const rows = user ? await session.findBy(ClassTeacher, 'username', [user.username]) : [];
  const byClass = [...groupBy(rows, (it) => it.classId)];
  return byClass.flatMap(([classId, own]) => (teachersAmong(own).length > 0 ? classId : []));
}

async function classesMeetingIn(session: Session, roomIds: string[]): Promise<string[]> {
  const select = `SELECT DISTINCT classId FROM ${session.table(Booking)} WHERE roomId IN`;
  const found = await Promise.all(
    chunks(roomIds, ROOMS_PER_STATEMENT).map((some) =>
      session.query<{ classId: string }>(`${select} ${placeholders(some.length)}`, some),
    ),
  );
  return [...new Set(found.flat().map((it) => it.classId))];
}

/** A teacher's classes, or those that meet in the caller's buildings. Undefined if all are theirs. */
export async function ownClassIds(
  session: Session,
  caller: Credential,
): Promise<string[] | undefined> {
  if (caller.role === 'teacher') return classesTaught(session, caller.userId);
  const roomIds = await ownRoomIds(session, caller);
  return roomIds && classesMeetingIn(session, roomIds);
}

export async function refuseOtherClass(
  session: Session,
  caller: Credential,
  classId: string,
): Promise<void> {
  if (caller.role === 'teacher') {
    if ((await classesTaught(session, caller.userId)).includes(classId)) return;
    throw forbidden(message('only_own_classes', 'A teacher sees only their own classes.'));
  }
  const own = await ownRoomIds(session, caller);
  if (!own) return;
  const bookings = await session.findBy(Booking, 'classId', [classId], ['roomId']);
  if (!bookings.some(({ roomId }) => own.includes(roomId))) throw otherBuilding();
}
