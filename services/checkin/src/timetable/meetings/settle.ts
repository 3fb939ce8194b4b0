import { byId, clock, newId, type Session } from '@catraca/platform';
import { Room } from '../../campus/rooms/room.entity.js';
import { closureAt, readClosures, type PlacedRoom } from '../closures/closed-days.js';
import type { Closure } from '../closures/closure.entity.js';
import type { CancelledBy, Listed, Meeting } from './meeting.entity.js';
import { intendedPlace, placeOf } from './places.js';

/** A new meeting has no `before`. */
export interface MeetingChange {
  before?: Meeting;
  after: Meeting;
}

interface Surroundings {
  rooms: Map<string, PlacedRoom>;
  closures: Closure[];
  now: number;
}

export function newMeeting(classId: string, listed: Listed): Meeting {
  return {
    id: newId(),
    classId,
    ...placeOf(listed),
    cancelledBy: null,
    closureId: null,
    earlierPlaces: null,
    marked: false,
    listed,
    decision: null,
    decidedAt: null,
    updatedAt: clock.now(),
    version: 1,
  };
}

function cancellerOf({ listed, decision }: Meeting): CancelledBy | null {
  const wasMoved = Boolean(decision?.times ?? decision?.roomIds);
  const isInsisted = decision?.cancelled === false;
  if (listed.state === 'withdrawn' && !wasMoved && !isInsisted) return 'withdrawn';
  if (decision?.cancelled) return 'staff';
  return listed.state === 'cancelled' && !isInsisted ? 'source' : null;
}

/** Staff have the last word over a meeting's sources, and a closure has it over both. */
function settle(meeting: Meeting, { rooms, closures, now }: Surroundings): Meeting {
  const { startsAt, endsAt, roomIds: intended } = intendedPlace(meeting);
  // A deleted room joins no meeting, but stays in those that are past or cancelled.
  const roomIds = intended.filter((id) => rooms.has(id) || meeting.roomIds.includes(id));
  const cancelledBy = cancellerOf(meeting);
  const settled = { ...meeting, startsAt, endsAt, roomIds, cancelledBy, closureId: null };
  if (cancelledBy) return settled;

  const closureOf = (roomId = ''): Closure | undefined => {
    const room = rooms.get(roomId);
    const asBefore = roomId && !room && closures.find(({ id }) => id === meeting.closureId);
    return asBefore || closureAt(closures, room, startsAt);
  };
  const open = roomIds.filter((id) => (startsAt <= now || rooms.has(id)) && !closureOf(id));
  if (open.length > 0) return { ...settled, roomIds: open };
  const closure = roomIds.map(closureOf).find(Boolean) ?? closureOf();
  if (!closure) return { ...settled, roomIds: [] };
  return { ...settled, cancelledBy: 'closure', closureId: closure.id };
}

/** Works out where each meeting is, and whether it takes place. It stores nothing. */
export async function settleMeetings(
  session: Session,
  drafts: MeetingChange[],
): Promise<MeetingChange[]> {
  if (drafts.length === 0) return [];
  const places = drafts.map(({ after }) => intendedPlace(after));
  const roomIds = places.flatMap((it) => it.roomIds);
  const start = places.reduce((least, it) => Math.min(least, it.startsAt), Infinity);
  const end = places.reduce((most, it) => Math.max(most, it.endsAt), start);
  const [rooms, closures] = await Promise.all([
    session.findBy(Room, 'id', roomIds, ['id', 'building', 'timeZone']),
    readClosures(session, { start, end }),
  ]);
  const surroundings = { rooms: byId(rooms), closures, now: clock.now() };
  return drafts.map(({ before, after }) => ({ before, after: settle(after, surroundings) }));
}
