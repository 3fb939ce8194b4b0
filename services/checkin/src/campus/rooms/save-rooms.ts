import { publish, TYPICAL_STAY_MINUTES, type EventData, type NewEvent } from '@catraca/events';
import { clock, isoTime, newId, type Session } from '@catraca/platform';
import { dueIn } from '../visits/lifecycle.js';
import { Visit } from '../visits/visit.entity.js';
import { Room, RoomClosing, RoomVersion } from './room.entity.js';
import { roomChangesSchema, type NewRoom } from './room.schemas.js';

/** A little less than a lesson, so that the next class finds its seats. */
const CLASSROOM_HOLD_MINUTES = 45;

export function newRoom(fields: NewRoom, defaultTimeZone: string): Room {
  const now = clock.now();
  const { type = 'CLASSROOM' } = fields;
  const { seatHoldMinutes = type === 'CLASSROOM' ? CLASSROOM_HOLD_MINUTES : null } = fields;
  return {
    id: newId(),
    code: fields.code,
    capacity: fields.capacity,
    type,
    building: fields.building ?? null,
    timeZone: fields.timeZone ?? defaultTimeZone,
    openingHours: fields.openingHours ?? null,
    closed: fields.closed ?? false,
    doorCodeRequired: fields.doorCodeRequired ?? true,
    seatHoldMinutes,
    typicalStayMinutes: fields.typicalStayMinutes ?? TYPICAL_STAY_MINUTES,
    classAccess: fields.classAccess ?? 'anyone',
    occupancy: 0,
    rescheduledAt: 0,
    createdAt: now,
    updatedAt: now,
    version: 1,
  };
}

export function roomChanged(data: EventData<'RoomChanged'>): NewEvent {
  return { type: 'RoomChanged', subject: data.roomId, time: Date.parse(data.changedAt), data };
}

export async function announceRooms(
  session: Session,
  rooms: Room[],
  { deleted = false } = {},
): Promise<void> {
  const states = rooms.map(
    ({ id, occupancy, rescheduledAt, doorCodeRequired, createdAt, updatedAt, ...fields }) => ({
      roomId: id,
      ...fields,
      deleted,
      changedAt: isoTime(updatedAt),
    }),
  );
  await session.insert(
    RoomVersion,
    states.map((state) => ({ roomId: state.roomId, state })),
  );
  await publish(session, states.map(roomChanged));
}

/** Open visits will close by the room's new hours, unless their closing time has passed already. */
async function reschedule(session: Session, room: Room): Promise<void> {
  const running = 'WHERE roomId = ? AND checkedOutAt IS NULL AND dueAt > ?';
  const visits = await session.select(
    Visit,
    running,
    [room.id, room.updatedAt],
    ['id', 'dueAt', 'stayUntil', 'classEndsAt', 'shutsAt'],
  );
  const moved = visits.flatMap(({ id, dueAt, stayUntil, ...ends }) => {
    const due = dueIn(room, room.updatedAt, stayUntil, ends);
    return due.dueAt === dueAt ? [] : { id, ...due };
  });
  await session.update(Visit, moved, ['dueAt']);
}

/** Stores and announces rooms. The caller has locked the `changed` ones, and `revised` them. */
export async function saveRooms(
  session: Session,
  { created = [], changed = [] }: { created?: Room[]; changed?: Room[] },
): Promise<void> {
  await session.update(Room, changed, [
    ...roomChangesSchema.keyof().options,
    'updatedAt',
    'version',
  ]);
  await session.insert(Room, created);
  for (const room of changed) if (room.occupancy > 0) await reschedule(session, room);
  await announceRooms(session, [...changed, ...created]);
}

/** Records that staff closed or opened a room, if the fields that they sent say so. */
export async function noteClosing(
  session: Session,
  roomId: string,
  { closed }: { closed?: boolean },
): Promise<void> {
  if (closed === undefined) return;
  await session.upsert(RoomClosing, [{ id: roomId, closed, decidedAt: clock.now() }]);
}
