import { readCampusZone } from '@catraca/events';
import { isoTime, type Session, type Settings } from '@catraca/platform';
import { readRooms } from '../../campus/visits/visit-log.js';
import { Class } from '../../timetable/classes/class.entity.js';
import { Enrolment } from '../../timetable/enrolments/enrolment.entity.js';
import { Meeting } from '../../timetable/meetings/meeting.entity.js';
import { readRolls } from '../rolls/read-rolls.js';
import { presentLine } from '../rolls/roll.schemas.js';
import type { Roll } from '../rolls/take-rolls.js';
import { figuresOf, hasLeft } from './figures.js';
import type { OwnAttendance, Register, RegisterMeeting } from './register.schemas.js';

type Zoned = Pick<Settings, 'timeZone'>;

async function rollPresenter(
  session: Session,
  rolls: Roll[],
  settings: Zoned,
): Promise<(roll: Roll) => RegisterMeeting> {
  const rooms = await readRooms(
    session,
    rolls.flatMap(({ meeting }) => meeting.roomIds),
  );
  const campus = await readCampusZone(session, settings);
  return ({ meeting: { id, startsAt, endsAt, roomIds }, state }) => {
    const { timeZone } = rooms.get(roomIds[0] ?? '') ?? campus;
    return { id, startsAt: isoTime(startsAt), endsAt: isoTime(endsAt), timeZone, state };
  };
}

export async function readRegister(
  session: Session,
  { id, code, name: className }: Class,
  settings: Zoned,
): Promise<Register> {
  const { rules, students, rolls } = await readRolls(session, id);
  return {
    class: code,
    className,
    minimumPercentage: rules.minimumPercentage,
    meetings: rolls.map(await rollPresenter(session, rolls, settings)),
    items: students.map(({ id: studentId, matricula, name }) => ({
      studentId,
      matricula,
      name,
      ...figuresOf(studentId, rolls, rules),
      hasLeft: hasLeft(studentId, rolls),
      statuses: rolls.map(({ lines }) => lines.get(studentId)?.status ?? null),
    })),
    nextCursor: null,
  };
}

/** Those that have a meeting after a time, by code. */
export function classesOfStudent(
  session: Session,
  studentId: string,
  after: number,
): Promise<Class[]> {
  const own = `SELECT classId FROM ${session.table(Enrolment)} WHERE studentId = ?`;
  const later = `SELECT 1 FROM ${session.table(Meeting)} WHERE classId = ${session.table(Class)}.id AND cancelledBy IS NULL AND endsAt > ?`;
  return session.select(Class, `WHERE id IN (${own}) AND EXISTS (${later}) ORDER BY codeKey`, [
    studentId,
    after,
  ]);
}

/** One student's line of a register, with each of their meetings. */
export async function readOwnAttendance(
  session: Session,
  { id, code, name }: Class,
  studentId: string,
  settings: Zoned,
): Promise<OwnAttendance> {
  const { rules, rolls } = await readRolls(session, id);
  const present = await rollPresenter(session, rolls, settings);
  return {
    class: code,
    className: name,
    minimumPercentage: rules.minimumPercentage,
    ...figuresOf(studentId, rolls, rules),
    hasLeft: hasLeft(studentId, rolls),
    meetings: rolls.flatMap((roll) => {
      const line = roll.lines.get(studentId);
      return line ? { ...present(roll), ...presentLine(line) } : [];
    }),
  };
}
