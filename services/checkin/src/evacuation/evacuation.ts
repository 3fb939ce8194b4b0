import { byId, Database, isoTime, notFound, timeField, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Room } from '../rooms/room.entity.js';
import { Student } from '../students/student.entity.js';
import { Visit } from '../visits/visit.entity.js';

const VISITS_PER_READ = 1000;

export const evacueeSchema = z
  .object({
    building: z.string().nullable(),
    roomId: z.string(),
    room: z.string().describe("The room's code."),
    studentId: z.string(),
    matricula: z.string(),
    name: z.string(),
    checkedInAt: timeField,
  })
  .meta({ id: 'Evacuee' });
export type Evacuee = z.infer<typeof evacueeSchema>;

type Place = Pick<Room, 'id' | 'code' | 'building'>;

/** Nobody should be missed over a capital letter or an accent. */
const texts = new Intl.Collator('und', {
  sensitivity: 'base',
  ignorePunctuation: true,
  numeric: true,
});

/** By student, so that someone who changes rooms between two reads is listed once. */
async function readAfter(
  session: Session,
  rooms: Map<string, Place>,
  after: string,
): Promise<{ people: Evacuee[]; last: string | undefined }> {
  const page = `WHERE openStudentId > ? ORDER BY openStudentId LIMIT ${VISITS_PER_READ}`;
  const open = await session.select(
    Visit,
    page,
    [after],
    ['openStudentId', 'roomId', 'checkedInAt'],
  );
  const inside = open.filter(({ roomId }) => rooms.has(roomId));
  const ids = inside.flatMap((visit) => visit.openStudentId ?? []);
  const students = byId(await session.findBy(Student, 'id', ids, ['id', 'matricula', 'name']));
  const people = inside.flatMap(({ openStudentId, roomId, checkedInAt }) => {
    const room = rooms.get(roomId);
    const student = students.get(openStudentId ?? '');
    if (!room || !student) return [];
    const { id: studentId, matricula, name } = student;
    return {
      building: room.building,
      roomId,
      room: room.code,
      studentId,
      matricula,
      name,
      checkedInAt: isoTime(checkedInAt),
    };
  });
  return { people, last: open.at(-1)?.openStudentId ?? undefined };
}

/** Reads check-in's own tables, so that the list is right while Kafka or analytics is down. */
@Injectable()
export class Evacuation {
  constructor(private readonly database: Database) {}

  async list(building: string | undefined): Promise<Evacuee[]> {
    const all = await this.database.read((session) =>
      session.select(Room, '', [], ['id', 'code', 'building']),
    );
    const rooms = byId(
      all.filter((room) => !building || texts.compare(room.building ?? '', building) === 0),
    );
    // An empty list would read as "everyone is out".
    if (building && rooms.size === 0) throw notFound('building');

    const everyone: Evacuee[] = [];
    let after: string | undefined = '';
    while (after !== undefined) {
      const cursor: string = after;
      const { people, last } = await this.database.read((session) =>
        readAfter(session, rooms, cursor),
      );
      everyone.push(...people);
      after = last;
    }
    return everyone.sort(
      (a, b) =>
        texts.compare(a.building ?? '', b.building ?? '') ||
        texts.compare(a.room, b.room) ||
        texts.compare(a.name, b.name),
    );
  }
}
