import { instantOf } from '@catraca/events';
import {
  byId,
  DAY_MS,
  idField,
  invalidField,
  notFound,
  pageQuerySchema,
  TABLE_FORMATS,
  type Session,
} from '@catraca/platform';
import { z } from 'zod';
import { Room, RoomVersion } from '../rooms/room.entity.js';
import { Student } from '../students/student.entity.js';
import { LONGEST_VISIT_MS, Visit } from './visit.entity.js';
import { momentField, presentVisit, visitSchema } from './visit.schemas.js';

const boundField = z.union([momentField, z.iso.date()], {
  error: 'must be a date, or a time with its zone, such as 2026-03-02T09:00:00-03:00',
});

export const visitQuerySchema = pageQuerySchema.extend({
  roomId: idField.optional(),
  studentId: idField.optional(),
  from: boundField
    .optional()
    .describe("A time, or a date on the room's calendar, or else the campus's."),
  to: boundField.optional().describe('Included. The same time as from asks about one moment.'),
  format: z
    .enum(['json', ...TABLE_FORMATS])
    .default('json')
    .describe('A file holds every row, in one reply.'),
  cursor: z
    .string()
    .regex(/^\d{1,15}_[\da-f-]{36}_[\da-f-]{36}$/, 'must be the nextCursor of an earlier page')
    .optional(),
});
export type VisitQuery = z.infer<typeof visitQuerySchema>;

export const loggedVisitSchema = z
  .object({
    ...visitSchema.shape,
    room: z.string().nullable().describe("The room's code."),
    timeZone: z.string().nullable().describe("The room's."),
    matricula: z.string().nullable().describe('Null once the student is deleted or erased.'),
    name: z.string().nullable(),
  })
  .meta({ id: 'LoggedVisit' });
export type LoggedVisit = z.infer<typeof loggedVisitSchema>;

export const logCursorOf = ({ checkedInAt, roomId, id }: LoggedVisit): string =>
  `${Date.parse(checkedInAt)}_${roomId}_${id}`;

/** A query whose dates have become times. */
export interface VisitFilter extends Pick<VisitQuery, 'roomId' | 'studentId'> {
  from: number;
  to: number;
}

/** By id. A deleted room is given as it last was. */
async function readRooms(
  session: Session,
  ids: string[],
): Promise<Map<string, Pick<Room, 'code' | 'timeZone'>>> {
  const rooms = byId(await session.findBy(Room, 'id', ids, ['id', 'code', 'timeZone']));
  const versions = await session.findBy(
    RoomVersion,
    'roomId',
    ids.filter((id) => !rooms.has(id)),
  );
  for (const { roomId, state } of versions)
    if (state.deleted) rooms.set(roomId, { id: roomId, ...state });
  return rooms;
}

/** A mistyped id is refused, because an empty list would read as "nobody was there". */
export async function filterOf(
  session: Session,
  query: VisitQuery,
  campusZone: string,
): Promise<VisitFilter> {
  const { roomId, studentId, from = 0, to = Number.MAX_SAFE_INTEGER } = query;
  const room = roomId ? (await readRooms(session, [roomId])).get(roomId) : { timeZone: campusZone };
  if (!room) throw notFound('room');
  const { manager } = session;
  if (
    studentId &&
    !(await manager.existsBy(Student, { id: studentId })) &&
    !(await manager.existsBy(Visit, { studentId }))
  )
    throw notFound('student');

  const midnight = (date: string, days: number): number =>
    instantOf(Date.parse(date) + days * DAY_MS, room.timeZone);
  const filter = {
    roomId,
    studentId,
    from: typeof from === 'string' ? midnight(from, 0) : from,
    to: typeof to === 'string' ? midnight(to, 1) - 1 : to,
  };
  if (filter.from > filter.to) throw invalidField('from', 'must not be later than to');
  return filter;
}

type Condition = [sql: string, ...values: unknown[]];

/**
 * A room's visits are indexed by their ends. The page is among those that ended after the time returned,
 * so that it costs the same in a room with years of visits, and in one that nobody uses.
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
  const { roomId, studentId, from, to } = filter;
  const [time, ...tie] = cursor?.split('_') ?? [];
  const latestStart = Math.min(to, Number(time ?? to));
  const conditions: Condition[] = [
    ['checkedInAt BETWEEN ? AND ? AND NOT voided', from - LONGEST_VISIT_MS, latestStart],
    ['(checkedOutAt IS NULL OR checkedOutAt > ? OR checkedInAt >= ?)', from, from],
  ];
  if (roomId) conditions.push(['roomId = ?', roomId]);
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
  const rooms = await readRooms(
    session,
    visits.map(({ roomId }) => roomId),
  );
  return visits.map((visit) => {
    const { code: room = null, timeZone = null } = rooms.get(visit.roomId) ?? {};
    const { matricula = null, name = null } = students.get(visit.studentId ?? '') ?? {};
    return { ...presentVisit(visit), room, timeZone, matricula, name };
  });
}
