import { nextEventTime, publish, type EventData, type NewEvent } from '@catraca/events';
import { byId, chunks, isoTime, placeholders, type Session } from '@catraca/platform';
import { isEqual } from 'es-toolkit';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Class } from './classes/class.entity.js';
import type { Closure } from './closures/closure.entity.js';
import { Enrolment } from './enrolments/enrolment.entity.js';
import type { Meeting } from './meetings/meeting.entity.js';
import type { TimetableFollower } from './store.js';

const CLASSES_PER_READ = 500;

/** The last event of a class. It has its own version, since enrolments do not raise the class's. */
@Entity('announced_classes')
export class AnnouncedClass {
  @PrimaryColumn('varchar') id!: string;
  @Column('simple-json') state!: EventData<'ClassChanged'>;
  @Column('bigint') eventTime!: number;
}

export function classChanged({ id, state, eventTime }: AnnouncedClass): NewEvent {
  return { type: 'ClassChanged', subject: id, time: eventTime, data: state };
}

export function meetingChanged(meeting: Meeting): NewEvent {
  const { id, classId, roomIds, version } = meeting;
  const times = { startsAt: isoTime(meeting.startsAt), endsAt: isoTime(meeting.endsAt) };
  const cancelled = meeting.cancelledBy !== null;
  const data = { meetingId: id, classId, ...times, roomIds, cancelled, version };
  return { type: 'MeetingChanged', subject: id, time: meeting.updatedAt, data };
}

export function closureChanged(closure: Closure): NewEvent {
  const { id, firstDay: from, lastDay: to, building, roomId, deleted, version } = closure;
  const data = { closureId: id, from, to, building, roomId, deleted, version };
  return { type: 'ClosureChanged', subject: id, time: closure.updatedAt, data };
}

async function countStudents(session: Session, classIds: string[]): Promise<Map<string, number>> {
  const reads = chunks(classIds, CLASSES_PER_READ).map((some) =>
    session.query<{ classId: string; students: number | string }>(
      `SELECT classId, COUNT(DISTINCT studentId) AS students FROM ${session.table(Enrolment)} ` +
        `WHERE classId IN ${placeholders(some.length)} GROUP BY classId`,
      some,
    ),
  );
  return new Map((await Promise.all(reads)).flat().map((it) => [it.classId, Number(it.students)]));
}

/** Those of the classes that differ from their last event. */
async function reviseClasses(session: Session, classIds: string[]): Promise<AnnouncedClass[]> {
  const [classes, announced, students] = await Promise.all([
    session.findBy(Class, 'id', classIds).then(byId),
    session.findBy(AnnouncedClass, 'id', classIds).then(byId),
    countStudents(session, classIds),
  ]);
  return classIds.flatMap((id) => {
    const last = announced.get(id);
    const { code = '', name = '' } = classes.get(id) ?? {};
    const enrolled = students.get(id) ?? 0;
    const version = last?.state.version ?? 0;
    const state = { classId: id, code, name, enrolled, deleted: !classes.has(id), version };
    if (isEqual(state, last?.state)) return [];
    const eventTime = nextEventTime(last?.eventTime ?? 0);
    return { id, state: { ...state, version: version + 1 }, eventTime };
  });
}

export const announceTimetable: TimetableFollower = async (session, change) => {
  const classIds = [...new Set([...change.classIds, ...change.deletedClassIds])];
  const classes = await reviseClasses(session, classIds);
  await session.upsert(AnnouncedClass, classes);
  await publish(session, [
    ...classes.map(classChanged),
    ...change.closures.map(closureChanged),
    ...change.meetings.map(({ after }) => meetingChanged(after)),
  ]);
};
