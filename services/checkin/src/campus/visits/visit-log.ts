import { instantOf, readCampusZone } from '@catraca/events';
import {
  byId,
  DAY_MS,
  invalidField,
  message,
  notFound,
  placeholders,
  type Credential,
  type PageQuery,
  type Session,
  type Settings,
} from '@catraca/platform';
import { LessThan, type FindOptionsWhere } from 'typeorm';
import { ownRoomIds, refuseOtherBuilding } from '../rooms/own-rooms.js';
import { Room, RoomVersion } from '../rooms/room.entity.js';
import { Student } from '../students/student.entity.js';
import { LONGEST_VISIT_MS, Visit } from './visit.entity.js';
import { presentVisit, type LoggedVisit, type VisitQuery } from './visit.schemas.js';

/** A query whose dates have become times. */
export interface VisitFilter extends Pick<VisitQuery, 'roomId' | 'studentId'> {
  from: number;
  to: number;
  /** The only rooms that the caller may see. */
  ownRooms?: string[];
}

/** By id. A deleted room is given as it last was. */
export async function readRooms(
  session: Session,
  ids: string[],
): Promise<Map<string, Pick<Room, 'code' | 'timeZone'>>> {
  const rooms = byId(await session.findBy(Room, 'id', ids, ['id', 'code', 'timeZone']));
  const deleted = ids.filter((id) => !rooms.has(id));
  const versions = await session.findBy(RoomVersion, 'roomId', deleted);
  for (const { roomId, state } of versions)
    if (state.deleted) rooms.set(roomId, { id: roomId, ...state });
  return rooms;
}

/** A mistyped id is refused, because an empty list would read as "nobody was there". */
export async function filterOf(
  session: Session,
  query: VisitQuery,
  settings: Settings,
  caller: Credential,
): Promise<VisitFilter> {
  const { roomId, studentId, from = 0, to = Number.MAX_SAFE_INTEGER } = query;
  await refuseOtherBuilding(session, caller, roomId);
  const place = roomId
    ? (await readRooms(session, [roomId])).get(roomId)
    : await readCampusZone(session, settings);
  if (!place) throw notFound('room');
  const { manager } = session;
  if (
    studentId &&
    !(await manager.existsBy(Student, { id: studentId })) &&
    !(await manager.existsBy(Visit, { studentId }))
  )
    throw notFound('student');

  const midnight = (date: string, days: number): number =>
    instantOf(Date.parse(date) + days * DAY_MS, place.timeZone);
  const filter = {
    roomId,
    studentId,
    ownRooms: roomId ? undefined : await ownRoomIds(session, caller),
    from: typeof from === 'string' ? midnight(from, 0) : from,
    to: typeof to === 'string' ? midnight(to, 1) - 1 : to,
  };
  if (filter.from > filter.to)
    throw invalidField('from', message('from_after_to', 'must not be later than to'));
  return filter;
}

type Condition = [sql: string, ...values: unknown[]];

/**
 * A time after which all the visits of this page ended. A room's visits are indexed by their ends,
 * so with this bound a page costs the same however many years of visits the room has.
 */
async function earliestEnd(
  session: Session,
  { roomId, from }: VisitFilter,
  latestStart: number,
  limit: number,
): Promise<number> {
  const [last] = await session.select(
    Visit,
    `${session.byIndex(Visit, ['roomId', 'checkedOutAt'])} ` +
      'WHERE roomId = ? AND checkedOutAt > ? AND checkedOutAt < ? AND NOT voided ' +
      `ORDER BY checkedOutAt DESC LIMIT 1 OFFSET ${limit}`,
    [roomId, from, latestStart],
    ['checkedOutAt'],
  );
  return Math.max(from, (last?.checkedOutAt ?? from) - LONGEST_VISIT_MS);
}

async function selectVisits(
  session: Session,
  filter: VisitFilter,
  limit: number,
  cursor: string | undefined,
): Promise<Visit[]> {
  const { roomId, studentId, from, to, ownRooms } = filter;
  if (ownRooms?.length === 0) return [];
  const [time, ...tie] = cursor?.split('_') ?? [];
  const latestStart = Math.min(to, Number(time ?? to));
  const conditions: Condition[] = [
    ['checkedInAt BETWEEN ? AND ? AND NOT voided', from - LONGEST_VISIT_MS, latestStart],
    ['(checkedOutAt IS NULL OR checkedOutAt > ? OR checkedInAt >= ?)', from, from],
  ];
  if (roomId) conditions.push(['roomId = ?', roomId]);
  if (ownRooms) conditions.push([`roomId IN ${placeholders(ownRooms.length)}`, ...ownRooms]);
  if (studentId) conditions.push(['studentId = ?', studentId]);
  if (cursor) conditions.push(['(checkedInAt < ? OR (roomId, id) < (?, ?))', Number(time), ...tie]);
  const selectBy = (index: (keyof Visit)[], ...more: Condition[]): Promise<Visit[]> =>
    session.select(
      Visit,
      `${session.byIndex(Visit, index)} ` +
        `WHERE ${[...conditions, ...more].map(([sql]) => sql).join(' AND ')} ` +
        `ORDER BY checkedInAt DESC, roomId DESC, id DESC LIMIT ${limit}`,
      [...conditions, ...more].flatMap(([, ...values]) => values),
    );
  if (studentId) return selectBy(['studentId', 'checkedInAt']);
  if (!roomId) return selectBy(['checkedInAt', 'roomId']);

  const ends = [
    await earliestEnd(session, filter, latestStart, limit),
    Math.min(latestStart + LONGEST_VISIT_MS, Number.MAX_SAFE_INTEGER),
  ];
  // The open ones first: a visit that ends between the two reads is then in both, and not in neither.
  const open = await selectBy(['roomId', 'checkedOutAt'], ['checkedOutAt IS NULL']);
  const ended = await selectBy(
    ['roomId', 'checkedOutAt'],
    ['checkedOutAt BETWEEN ? AND ?', ...ends],
  );
  return [...byId([...open, ...ended]).values()]
    .sort((a, b) => b.checkedInAt - a.checkedInAt || (a.id < b.id ? 1 : -1))
    .slice(0, limit);
}

/** The visits that overlap the filter's period, newest first. */
export async function readVisitLog(
  session: Session,
  filter: VisitFilter,
  limit: number,
  cursor: string | undefined,
): Promise<LoggedVisit[]> {
  const visits = await selectVisits(session, filter, limit, cursor);
  const studentIds = visits.flatMap(({ studentId }) => studentId ?? []);
  const students = byId(
    await session.findBy(Student, 'id', studentIds, ['id', 'matricula', 'name']),
  );
  const roomIds = visits.map(({ roomId }) => roomId);
  const rooms = await readRooms(session, roomIds);
  return visits.map((visit) => {
    const { code: room = null, timeZone = null } = rooms.get(visit.roomId) ?? {};
    const { matricula = null, name = null } = students.get(visit.studentId ?? '') ?? {};
    return { ...presentVisit(visit), room, timeZone, matricula, name };
  });
}

/** Newest first, with one more than the page holds. */
export function readStudentVisits(
  { manager }: Session,
  filter: Pick<FindOptionsWhere<Visit>, 'studentId' | 'roomId'>,
  { limit, cursor }: PageQuery,
): Promise<Visit[]> {
  const [time, id] = cursor?.split('_') ?? [];
  const own = { ...filter, voided: false };
  const where = id
    ? [
        { ...own, checkedInAt: LessThan(Number(time)) },
        { ...own, checkedInAt: Number(time), id: LessThan(id) },
      ]
    : own;
  return manager.find(Visit, {
    where,
    order: { checkedInAt: 'DESC', id: 'DESC' },
    take: limit + 1,
  });
}
