import { instantOf } from '@catraca/events';
import { byId, clock, DAY_MS, type Database, type Session } from '@catraca/platform';
import { Room, RoomVersion } from '../campus/rooms/room.entity.js';
import { Closure } from './closures/closure.entity.js';
import { dateOf, wallTimeOf } from './days.js';
import { lockTimetable, STATE_ID, TimetableState } from './lock.js';
import { Meeting } from './meetings/meeting.entity.js';
import { clockOf, Listing } from './sources/listing.entity.js';
import type { TimetableStore } from './store.js';

const LISTINGS_PER_TRANSACTION = 200;

/** A room whose listings were read in another zone than it has now. */
interface Move {
  room: Pick<Room, 'id' | 'timeZone'>;
  formerZone: string;
}

/** How many versions of rooms there are, if the timetable has not seen them all. */
async function unseenVersions(session: Session): Promise<number | undefined> {
  const [state] = await session.findBy(TimetableState, 'id', [STATE_ID]);
  if (!state) return undefined;
  const count = `SELECT COUNT(*) AS versions FROM ${session.table(RoomVersion)}`;
  const versions = Number((await session.query<{ versions: unknown }>(count, []))[0]?.versions);
  return versions === state.roomVersionsSeen ? undefined : versions;
}

async function findMoves(session: Session): Promise<Move[]> {
  const select = `SELECT DISTINCT clock FROM ${session.table(Listing)} WHERE clock IS NOT NULL`;
  const clocks = (await session.query<{ clock: string }>(select, [])).map((it) =>
    it.clock.split(' '),
  );
  const ids = clocks.map(([id = '']) => id);
  const rooms = byId(await session.findBy(Room, 'id', ids, ['id', 'timeZone']));
  return clocks.flatMap(([id = '', formerZone = '']) => {
    const room = rooms.get(id);
    return room && room.timeZone !== formerZone ? { room, formerZone } : [];
  });
}

/** Keeps some meetings at the same time on the room's clock. Returns whether there may be more. */
async function shiftSome(
  session: Session,
  store: TimetableStore,
  { room, formerZone }: Move,
): Promise<boolean> {
  await lockTimetable(session);
  const stale = clockOf({ ...room, timeZone: formerZone });
  const listings = await session.select(
    Listing,
    `WHERE clock = ? LIMIT ${LISTINGS_PER_TRANSACTION}`,
    [stale],
  );
  const shifted = <T extends { startsAt: number; endsAt: number }>(it: T): T => {
    const startsAt = instantOf(wallTimeOf(it.startsAt, formerZone), room.timeZone);
    return { ...it, startsAt, endsAt: startsAt + it.endsAt - it.startsAt };
  };
  const starts = new Set(listings.map((it) => `${it.meetingId} ${it.startsAt}`));
  const meetings = await session.findBy(
    Meeting,
    'id',
    listings.map((it) => it.meetingId),
  );
  await session.update(
    Listing,
    listings.map((it) => ({ ...shifted(it), clock: clockOf(room) })),
  );
  await store.save(session, {
    meetings: meetings
      .filter(({ id, listed }) => starts.has(`${id} ${listed.startsAt}`))
      .map((before) => ({ before, after: { ...before, listed: shifted(before.listed) } })),
  });
  return listings.length === LISTINGS_PER_TRANSACTION;
}

/**
 * Catches up with edits of rooms. A class at 08:00 stays at 08:00 when the campus's zone is chosen
 * late, and a room that moved to another building may have come under a closure, or left one.
 */
export async function followRooms(
  database: Database,
  store: TimetableStore,
  stopping: AbortSignal,
): Promise<void> {
  const roomVersionsSeen = await database.read(unseenVersions);
  if (roomVersionsSeen === undefined) return;
  for (const move of await database.read(findMoves)) {
    while (!stopping.aborted && (await database.transaction((it) => shiftSome(it, store, move))));
  }
  if (stopping.aborted) return;
  await database.transaction(async (session) => {
    await lockTimetable(session);
    const unsettle = `UPDATE ${session.table(Closure)} SET settled = 0 WHERE lastDay >= ? AND deleted = 0`;
    await session.run(unsettle, [dateOf(clock.now() - DAY_MS)]);
    await session.update(
      TimetableState,
      [{ id: STATE_ID, roomVersionsSeen }],
      ['roomVersionsSeen'],
    );
  });
}
