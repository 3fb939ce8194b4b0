import { withOneSpelling } from '@catraca/events';
import {
  byId,
  chunks,
  clock,
  Database,
  groupBy,
  isoTime,
  notFound,
  placeholders,
  timeField,
  type Session,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Room } from '../rooms/room.entity.js';
import { Student } from '../students/student.entity.js';
import { lastSeenAt, MAY_BE_INSIDE_MS, mayBeInside } from './ends.js';
import { Visit } from './visit.entity.js';

const VISITS_PER_READ = 1000;
const ROOMS_PER_READ = 25;
const STUDENTS_PER_READ = 500;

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
export type Evacuee = z.infer<typeof evacueeSchema>;

export const evacuationSchema = z.object({
  items: z.array(evacueeSchema).describe('Those whose visit is open.'),
  mayBeInside: z
    .array(evacueeSchema)
    .describe('Those last seen here within 12 hours, whose visit closed with no check-out.'),
  nextCursor: z.string().nullable(),
});
export type EvacuationList = z.infer<typeof evacuationSchema>;

type Places = Map<string, Pick<Room, 'id' | 'code' | 'building' | 'timeZone'>>;

const SIGHTING = ['studentId', 'roomId', 'checkedInAt', 'renewedAt', 'closedBy'] as const;
type Sighting = Pick<Visit, (typeof SIGHTING)[number]>;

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

async function evacueesOf(session: Session, rooms: Places, visits: Sighting[]): Promise<Evacuee[]> {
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
): Promise<Sighting[]> {
  const since = asOf - MAY_BE_INSIDE_MS;
  const ended = await session.select(
    Visit,
    `${session.byIndex(Visit, ['roomId', 'checkedOutAt'])} ` +
      `WHERE roomId IN ${placeholders(roomIds.length)} AND checkedOutAt > ? AND NOT voided ` +
      "AND closedBy <> 'checkout'",
    [...roomIds, since],
    [...SIGHTING, 'id', 'checkedOutAt'],
  );
  const unfinished = ended.filter((visit) => mayBeInside(visit, asOf));
  // Not a subquery, for which MariaDB goes through each student's whole history.
  const studentIds = new Set(unfinished.flatMap(({ studentId }) => studentId ?? []));
  const reads = chunks([...studentIds], STUDENTS_PER_READ).map((some) =>
    session.select(
      Visit,
      `${session.byIndex(Visit, ['studentId', 'checkedInAt'])} ` +
        `WHERE studentId IN ${placeholders(some.length)} AND checkedInAt BETWEEN ? AND ? AND NOT voided`,
      [...some, since, asOf],
      ['id', 'studentId', 'checkedInAt'],
    ),
  );
  const entries = groupBy((await Promise.all(reads)).flat(), (visit) => visit.studentId);
  return unfinished.filter(
    ({ id, studentId, checkedOutAt }) =>
      !entries.get(studentId)?.some((it) => it.id !== id && it.checkedInAt >= (checkedOutAt ?? 0)),
  );
}

/** Reads check-in's own tables, so that the list is right while Kafka or analytics is down. */
@Injectable()
export class Evacuation {
  constructor(private readonly database: Database) {}

  async list(building: string | undefined): Promise<EvacuationList> {
    const all = await this.database.read((session) =>
      session.select(Room, '', [], ['id', 'code', 'building', 'timeZone']),
    );
    const rooms = byId(
      withOneSpelling(all).filter(
        (room) => !building || texts.compare(room.building ?? '', building) === 0,
      ),
    );
    // An empty list would read as "everyone is out".
    if (building && rooms.size === 0) throw notFound('building');

    // Whoever enters or is displaced while the lists are being read is then on one of them.
    const asOf = clock.now();
    const items = await this.inside(rooms);
    const listed = new Set(items.map(({ studentId }) => studentId));
    const unsure = (await this.unfinished(rooms, asOf)).filter((it) => !listed.has(it.studentId));
    return {
      items: items.sort(byPlaceAndName),
      mayBeInside: unsure.sort(byPlaceAndName),
      nextCursor: null,
    };
  }

  /** Pages by student, so that someone who changes rooms between two reads is listed once. */
  private async inside(rooms: Places): Promise<Evacuee[]> {
    const page = `WHERE openStudentId > ? ORDER BY openStudentId LIMIT ${VISITS_PER_READ}`;
    const people: Evacuee[] = [];
    let after: string | null | undefined = '';
    while (typeof after === 'string') {
      const cursor: string = after;
      after = await this.database.read(async (session) => {
        const open = await session.select(Visit, page, [cursor], SIGHTING);
        people.push(...(await evacueesOf(session, rooms, open)));
        return open.at(-1)?.studentId;
      });
    }
    return people;
  }

  private async unfinished(rooms: Places, asOf: number): Promise<Evacuee[]> {
    const parts: Evacuee[][] = [];
    for (const roomIds of chunks([...rooms.keys()], ROOMS_PER_READ)) {
      parts.push(
        await this.database.read(async (session) =>
          evacueesOf(session, rooms, await unfinishedIn(session, roomIds, asOf)),
        ),
      );
    }
    return parts.flat();
  }
}
