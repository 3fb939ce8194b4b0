import { withOneSpelling } from '@catraca/events';
import {
  Allow,
  byId,
  chunks,
  clock,
  Database,
  dateCell,
  groupBy,
  isoTime,
  notFound,
  placeholders,
  Replies,
  TABLE_FORMATS,
  tableDownload,
  textField,
  timeField,
  type Cell,
  type Session,
} from '@catraca/platform';
import { Controller, Get, Header, Query, type StreamableFile } from '@nestjs/common';
import { z } from 'zod';
import { Room } from '../rooms/room.entity.js';
import { Student } from '../students/student.entity.js';
import { lastSeenAt, MAY_BE_INSIDE_MS, mayBeInside } from './lifecycle.js';
import { Visit } from './visit.entity.js';
import { visitsOfStudents } from './visits-of.js';

const VISITS_PER_READ = 1000;
const ROOMS_PER_READ = 25;

const evacueeSchema = z
  .object({
    building: z.string().nullable(),
    roomId: z.string(),
    room: z.string().describe("The room's code."),
    timeZone: z.string().describe("The room's."),
    studentId: z.string(),
    matricula: z.string(),
    name: z.string(),
    checkedInAt: timeField,
    lastSeenAt: timeField.describe('The last scan into the room.'),
  })
  .meta({ id: 'Evacuee' });
type Evacuee = z.infer<typeof evacueeSchema>;

const evacuationSchema = z.object({
  items: z.array(evacueeSchema).describe('Those whose visit is open.'),
  mayBeInside: z
    .array(evacueeSchema)
    .describe('Those last seen here within 12 hours, whose visit closed with no check-out.'),
  nextCursor: z.string().nullable(),
});
type EvacuationList = z.infer<typeof evacuationSchema>;

const PLACE_COLUMNS = ['id', 'code', 'building', 'timeZone'] as const;
type Places = Map<string, Pick<Room, (typeof PLACE_COLUMNS)[number]>>;

const COLUMNS = ['studentId', 'roomId', 'checkedInAt', 'renewedAt', 'closedBy'] as const;
type VisitRow = Pick<Visit, (typeof COLUMNS)[number]>;

/** Nobody should be missed over a capital letter or an accent. */
const texts = new Intl.Collator('und', {
  sensitivity: 'base',
  ignorePunctuation: true,
  numeric: true,
});

const byPlaceAndName = (a: Evacuee, b: Evacuee): number =>
  texts.compare(a.building ?? '', b.building ?? '') ||
  texts.compare(a.room, b.room) ||
  texts.compare(a.name, b.name);

async function evacueesOf(session: Session, rooms: Places, visits: VisitRow[]): Promise<Evacuee[]> {
  const ids = visits.flatMap((visit) => (rooms.has(visit.roomId) ? (visit.studentId ?? []) : []));
  const students = byId(await session.findBy(Student, 'id', ids, ['id', 'matricula', 'name']));
  return visits.flatMap((visit) => {
    const room = rooms.get(visit.roomId);
    const student = students.get(visit.studentId ?? '');
    if (!room || !student) return [];
    return {
      building: room.building,
      roomId: room.id,
      room: room.code,
      timeZone: room.timeZone,
      studentId: student.id,
      matricula: student.matricula,
      name: student.name,
      checkedInAt: isoTime(visit.checkedInAt),
      lastSeenAt: isoTime(lastSeenAt(visit)),
    };
  });
}

/** Visits that closed by themselves, and whose students had entered no room since, by `asOf`. */
async function unfinishedIn(
  session: Session,
  roomIds: string[],
  asOf: number,
): Promise<VisitRow[]> {
  const since = asOf - MAY_BE_INSIDE_MS;
  const ended = await session.select(
    Visit,
    `${session.byIndex(Visit, ['roomId', 'checkedOutAt'])} ` +
      `WHERE roomId IN ${placeholders(roomIds.length)} AND checkedOutAt > ? AND NOT voided ` +
      "AND closedBy <> 'checkout'",
    [...roomIds, since],
    [...COLUMNS, 'id', 'checkedOutAt'],
  );
  const unfinished = ended.filter((visit) => mayBeInside(visit, asOf));
  // Not a subquery, for which MariaDB goes through each student's whole history.
  const studentIds = new Set(unfinished.flatMap(({ studentId }) => studentId ?? []));
  const later = await visitsOfStudents(
    session,
    [...studentIds],
    'checkedInAt BETWEEN ? AND ?',
    [since, asOf],
    ['id', 'studentId', 'checkedInAt'],
  );
  const entries = groupBy(later, (visit) => visit.studentId);
  return unfinished.filter(
    ({ id, studentId, checkedOutAt }) =>
      !entries.get(studentId)?.some((it) => it.id !== id && it.checkedInAt >= (checkedOutAt ?? 0)),
  );
}

/** Pages by student, so that someone who changes rooms between two reads is listed once. */
async function readInside(database: Database, rooms: Places): Promise<Evacuee[]> {
  const page = `WHERE openStudentId > ? ORDER BY openStudentId LIMIT ${VISITS_PER_READ}`;
  const people: Evacuee[] = [];
  let after: string | null | undefined = '';
  while (typeof after === 'string') {
    const cursor: string = after;
    after = await database.read(async (session) => {
      const open = await session.select(Visit, page, [cursor], COLUMNS);
      people.push(...(await evacueesOf(session, rooms, open)));
      return open.at(-1)?.studentId;
    });
  }
  return people;
}

/** Reads check-in's own tables, so that the list is right while Kafka or analytics is down. */
export async function listEvacuation(
  database: Database,
  building?: string,
): Promise<EvacuationList> {
  const all = await database.read((session) => session.select(Room, '', [], PLACE_COLUMNS));
  const rooms = byId(
    withOneSpelling(all).filter(
      (room) => !building || texts.compare(room.building ?? '', building) === 0,
    ),
  );
  // An empty list would read as "everyone is out".
  if (building && rooms.size === 0) throw notFound('building');

  // Taken first, so that whoever enters or is displaced during the reads is on one of the lists.
  const asOf = clock.now();
  const items = (await readInside(database, rooms)).sort(byPlaceAndName);
  const listed = new Set(items.map(({ studentId }) => studentId));
  const unsure: Evacuee[] = [];
  for (const roomIds of chunks([...rooms.keys()], ROOMS_PER_READ)) {
    const people = await database.read(async (session) =>
      evacueesOf(session, rooms, await unfinishedIn(session, roomIds, asOf)),
    );
    for (const person of people) if (!listed.has(person.studentId)) unsure.push(person);
  }
  return { items, mayBeInside: unsure.sort(byPlaceAndName), nextCursor: null };
}

const TEXTS = ['building', 'room', 'name', 'matricula'] as const;
const TIMES = ['checkedInAt', 'lastSeenAt'] as const;

const querySchema = z.strictObject({
  building: textField(200).optional().describe('The whole campus by default.'),
  format: z.enum(['json', ...TABLE_FORMATS]).default('json'),
});
type EvacuationQuery = z.infer<typeof querySchema>;

const rowsOf = (people: Evacuee[], status: string): Cell[][] =>
  people.map((person) => [
    ...TEXTS.map((field) => person[field]),
    ...TIMES.map((field) => dateCell(person[field], person.timeZone)),
    status,
  ]);

@Controller('evacuation')
export class EvacuationController {
  constructor(private readonly database: Database) {}

  @Get()
  @Allow('staff')
  @Header('cache-control', 'no-store')
  @Replies(200, 'List everyone who is or may be in a building, on one page', evacuationSchema)
  async list(
    @Query({ schema: querySchema }) { building, format }: EvacuationQuery,
  ): Promise<EvacuationList | StreamableFile> {
    const list = await listEvacuation(this.database, building);
    if (format === 'json') return list;
    return tableDownload('evacuation', format, [
      [...TEXTS, ...TIMES, 'status'],
      ...rowsOf(list.items, 'inside'),
      ...rowsOf(list.mayBeInside, 'may_be_inside'),
    ]);
  }
}
