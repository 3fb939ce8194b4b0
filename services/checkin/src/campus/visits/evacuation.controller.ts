import { withOneSpelling } from '@catraca/events';
import {
  Allow,
  byId,
  Caller,
  chunks,
  clock,
  Database,
  dateCell,
  groupBy,
  isoTime,
  message,
  notFound,
  otherBuilding,
  placeholders,
  Replies,
  TABLE_FORMATS,
  tableDownload,
  textField,
  timeField,
  type Cell,
  type Credential,
  type Session,
} from '@catraca/platform';
import { Controller, Get, Header, Query, type StreamableFile } from '@nestjs/common';
import { z } from 'zod';
import { auditRead } from '../../audit/audit.js';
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
  unknownBuildings: z
    .array(z.string())
    .describe("Those of the caller's buildings that no room is in, as after a change of name."),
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

const isIn = (room: Pick<Room, 'building'>, building: string): boolean =>
  room.building !== null && texts.compare(room.building, building) === 0;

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

/**
 * Of `buildings`, or else of the whole campus. It reads check-in's own tables, so that the list is
 * right while Kafka or analytics is down.
 */
export async function listEvacuation(
  database: Database,
  buildings?: string[],
): Promise<EvacuationList> {
  const all = await database.read((session) => session.select(Room, '', [], PLACE_COLUMNS));
  const rooms = byId(
    withOneSpelling(all).filter((room) => buildings?.some((it) => isIn(room, it)) ?? true),
  );
  // An empty list would read as "everyone is out".
  if (buildings && rooms.size === 0) throw notFound('building');
  const unknownBuildings = (buildings ?? []).filter((it) => !all.some((room) => isIn(room, it)));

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
  return { items, mayBeInside: unsure.sort(byPlaceAndName), unknownBuildings, nextCursor: null };
}

const TEXTS = ['building', 'room', 'name', 'matricula'] as const;
const TIMES = ['checkedInAt', 'lastSeenAt'] as const;

const querySchema = z.strictObject({
  building: textField(200).optional().describe("By default, all of the caller's."),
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
    @Caller() caller: Credential,
  ): Promise<EvacuationList | StreamableFile> {
    const { buildings: own } = caller;
    if (own && building && !own.some((it) => isIn({ building }, it))) throw otherBuilding();
    const list = await listEvacuation(this.database, building ? [building] : own);
    if (format === 'json') return list;
    const action = message('evacuation.exported', 'Exported the evacuation list');
    const deed = { action, subject: { type: 'evacuation' }, after: { format, building } };
    // In an emergency the list matters more than its entry, should the database refuse writes.
    await auditRead(this.database, caller, deed).catch(() => undefined);
    return tableDownload('evacuation', format, [
      [...TEXTS, ...TIMES, 'status'],
      ...rowsOf(list.items, 'inside'),
      ...rowsOf(list.mayBeInside, 'may_be_inside'),
      ...list.unknownBuildings.map((name) => [
        name,
        null,
        null,
        null,
        null,
        null,
        'unknown_building',
      ]),
    ]);
  }
}
