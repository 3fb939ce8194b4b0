import { readCampusZone } from '@catraca/events';
import {
  invalidField,
  message,
  notFound,
  placeholders,
  toPage,
  type Page,
  type Session,
} from '@catraca/platform';
import { ownRoomIds, refuseOtherBuilding } from '../../campus/rooms/own-rooms.js';
import { Room, RoomVersion } from '../../campus/rooms/room.entity.js';
import { getClass } from '../classes/classes.js';
import { ownClassIds, refuseOtherClass } from '../classes/own-classes.js';
import { daysIn } from '../days.js';
import { Booking, LONGEST_MEETING_MS, Meeting } from './meeting.entity.js';
import type { MeetingQuery, MeetingView } from './meeting.schemas.js';
import { meetingPresenter, type Audience } from './present-meetings.js';

export const BACKWARDS = message('dates_backwards', 'must not be before from');

type Condition = [sql: string, ...values: unknown[]];

/** An empty list matches nothing. */
const among = (column: string, ids: string[]): Condition => [
  `${column} IN ${placeholders(ids.length + 1)}`,
  '',
  ...ids,
];

/** A deleted room's meetings can still be read. */
async function zoneOf(session: Session, { roomId, settings }: Audience): Promise<string> {
  if (!roomId) return (await readCampusZone(session, settings)).timeZone;
  const [room] = await session.findBy(Room, 'id', [roomId], ['timeZone']);
  const known = room ?? (await session.findBy(RoomVersion, 'roomId', [roomId])).at(-1)?.state;
  if (!known) throw notFound('room');
  return known.timeZone;
}

function during({ from, to, cursor }: MeetingQuery, timeZone: string): Condition {
  const first = typeof from === 'string' ? daysIn(timeZone, from, from).start : (from ?? 0);
  const last = typeof to === 'string' ? daysIn(timeZone, to, to).end - 1 : to;
  if (last !== undefined && last < first) throw invalidField('to', BACKWARDS);
  const earliest = Math.max(first - LONGEST_MEETING_MS, cursor ? parseInt(cursor) : 0);
  const latest = last ?? Number.MAX_SAFE_INTEGER;
  return ['startsAt >= ? AND startsAt <= ? AND endsAt > ?', earliest, latest, first];
}

function allOf(conditions: Condition[]): Condition {
  const values = conditions.flatMap(([, ...own]) => own);
  return [conditions.map(([sql]) => sql).join(' AND '), ...values];
}

async function classesAsked(
  session: Session,
  { caller }: Audience,
  code: string | undefined,
): Promise<string[] | undefined> {
  if (!code) return caller.role === 'teacher' ? ownClassIds(session, caller) : undefined;
  const { id } = await getClass(session, code);
  await refuseOtherClass(session, caller, id);
  return [id];
}

/** In the order of their starts. */
export async function listMeetings(
  session: Session,
  query: MeetingQuery,
  audience: Audience,
): Promise<Page<MeetingView>> {
  const { caller, roomId } = audience;
  await refuseOtherBuilding(session, caller, roomId);
  const when = during(query, await zoneOf(session, audience));
  const conditions: Condition[] = [when, ["(cancelledBy IS NULL OR cancelledBy <> 'withdrawn')"]];

  const classIds = await classesAsked(session, audience, query.class);
  if (classIds) conditions.push(among('classId', classIds));
  const roomIds = roomId ? [roomId] : await ownRoomIds(session, caller);
  if (roomIds) {
    const [where, ...values] = allOf([among('roomId', roomIds), when]);
    const booked = `SELECT meetingId FROM ${session.table(Booking)} WHERE ${where}`;
    conditions.push([`id IN (${booked})`, ...values]);
  }
  if (query.cursor) {
    const [startsAt, id] = query.cursor.split('_');
    conditions.push(['(startsAt > ? OR id > ?)', Number(startsAt), id]);
  }

  const [where, ...values] = allOf(conditions);
  const clauses = `WHERE ${where} ORDER BY startsAt, id LIMIT ${query.limit + 1}`;
  const meetings = await session.select(Meeting, clauses, values);
  const present = await meetingPresenter(session, meetings, audience);
  return toPage(meetings, query, present, (it) => `${it.startsAt}_${it.id}`);
}
