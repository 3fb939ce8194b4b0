import { groupBy, type Session } from '@catraca/platform';
import { RoomVersion } from '../../campus/rooms/room.entity.js';
import { applyOffer } from '../sources/apply-offer.js';
import { classesOfTitles, placeEvent } from '../sources/calendar-offer.js';
import type { OfferedClass, OfferedMeeting } from '../sources/offer.js';
import { RoomFinder } from '../sources/room-finder.js';
import type { TimetableStore } from '../store.js';
import { FeedMeeting, originOf } from './synced.entities.js';

/** Few enough that a scan never waits long for SQLite. */
const MEETINGS_PER_TRANSACTION = 200;
const KEY_PREFIX = 'feed ';

/** Some meetings that are new, or that lacked a room before the rooms last changed. */
export async function findDue(session: Session): Promise<{ due: FeedMeeting[]; rooms: number }> {
  const waiting = await session.select(FeedMeeting, 'WHERE roomsSeen >= -1 LIMIT 1', [], ['id']);
  if (waiting.length === 0) return { due: [], rooms: 0 };
  const count = `SELECT COUNT(*) AS versions FROM ${session.table(RoomVersion)}`;
  const rooms = Number((await session.query<{ versions: unknown }>(count, []))[0]?.versions);
  const some = `WHERE roomsSeen < ? ORDER BY roomsSeen, title LIMIT ${MEETINGS_PER_TRANSACTION}`;
  return { due: await session.select(FeedMeeting, some, [rooms]), rooms };
}

function withTerm(meeting: OfferedMeeting, { termStartsAt }: FeedMeeting): OfferedMeeting {
  if (termStartsAt === null) return meeting;
  return { ...meeting, series: { start: termStartsAt, end: meeting.endsAt } };
}

/** Makes the timetable say what the feeds say of some meetings. The caller has called `lockTimetable`. */
export async function applyMeetings(
  session: Session,
  store: TimetableStore,
  campusZone: string,
): Promise<void> {
  const { due, rooms: roomsSeen } = await findDue(session);
  const context = { rooms: await RoomFinder.open(session), campusZone, keyPrefix: KEY_PREFIX };
  const outcomes: Pick<FeedMeeting, 'id' | 'roomsSeen' | 'unmatched'>[] = [];
  for (const [connection, own] of groupBy(due, (it) => it.connection)) {
    const titles = own.map((it) => it.title);
    const titled = await classesOfTitles(session, titles);
    const [classes, droppedKeys] = [[] as OfferedClass[], [] as string[]];
    for (const row of own) {
      const placed = placeEvent({ ...row, key: row.id, line: 0 }, context);
      const meeting = 'meeting' in placed ? placed.meeting : undefined;
      // One that had begun may only have rolled out of the feed.
      const isDeleted = !row.listed && (meeting ?? row).startsAt > row.changedAt;
      const group = titled.get(row.title);
      // One that was sent to an unknown room is no longer in its old one.
      if (isDeleted || !meeting || !group) droppedKeys.push(KEY_PREFIX + row.id);
      else classes.push({ ...group, meetings: [withTerm(meeting, row)] });
      const unmatched = isDeleted ? '' : placed.unmatched.slice(0, 4).join('\n');
      outcomes.push({
        id: row.id,
        roomsSeen: unmatched ? roomsSeen : null,
        unmatched: unmatched || null,
      });
    }
    const source = originOf(connection);
    await applyOffer(session, store, { source, classes, droppedKeys, isPartial: true });
  }
  await session.update(FeedMeeting, outcomes, ['roomsSeen', 'unmatched']);
}
