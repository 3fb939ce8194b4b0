import { nextEventTime, publish, type NewEvent } from '@catraca/events';
import { byId, clock, idsOf, newId, type Session } from '@catraca/platform';
import { isEqual } from 'es-toolkit';
import { Student } from '../../campus/students/student.entity.js';
import { Class } from '../../timetable/classes/class.entity.js';
import { Review, requestReviews } from '../../timetable/reviews.js';
import { figuresOf, hasLeft, isOver } from '../registers/figures.js';
import { readRolls, type ClassRolls } from '../rolls/read-rolls.js';
import { Standing } from './standing.entity.js';

interface Change {
  before?: Standing;
  after: Standing;
}

const isCrossing = ({ before, after }: Change): boolean => after.version !== (before?.version ?? 0);

/** What each student's standing is now. Those who have never been at risk have none. */
function reviseStandings(
  classId: string,
  stored: Standing[],
  { students, rolls, rules, now }: ClassRolls,
): Change[] {
  const classEndsAt = rolls.at(-1)?.meeting.endsAt ?? 0;
  const unmatched = new Map(stored.map((it) => [it.studentId, it]));
  const current = students.flatMap(({ id: studentId }) => {
    if (hasLeft(studentId, rolls)) return [];
    const before = unmatched.get(studentId);
    unmatched.delete(studentId);
    const figures = figuresOf(studentId, rolls, rules);
    const { atRisk, overLimit, percentage, forgotten, toCome } = figures;
    if (!before && !atRisk) return [];
    const { id, eventTime, version } = before ?? { id: newId(), eventTime: 0, version: 0 };
    // The figures of a finished class also move as retention forgets it, which is no news.
    const isFading = forgotten > 0 && toCome === 0;
    const hasCrossed =
      !isFading && (atRisk !== before?.figures.atRisk || overLimit !== before.overLimit);
    const event = hasCrossed
      ? { eventTime: nextEventTime(eventTime, now), version: version + 1 }
      : { eventTime, version };
    const millionths = Math.floor((percentage ?? 100) * 10_000);
    return {
      before,
      after: {
        id,
        classId,
        studentId,
        figures,
        listed: atRisk,
        overLimit,
        millionths,
        classEndsAt,
        ...event,
      },
    };
  });
  const gone = [...unmatched.values()].map((before) => ({
    before,
    after: { ...before, listed: false, classEndsAt },
  }));
  return [...current, ...gone].filter(({ before, after }) => !isEqual(before, after));
}

function thresholdCrossed(standing: Standing, code: string, minimumPercentage: number): NewEvent {
  const { id, classId, studentId, version } = standing;
  const { percentage, atRisk, overLimit } = standing.figures;
  const data = {
    standingId: id,
    studentId,
    classId,
    class: code,
    percentage,
    minimumPercentage,
    atRisk,
    overLimit,
    version,
  };
  return { type: 'ThresholdCrossed', subject: id, time: standing.eventTime, data };
}

async function storeStandings(
  session: Session,
  { id, code }: Pick<Class, 'id' | 'code'>,
  counted: ClassRolls,
): Promise<void> {
  const stored = await session.findBy(Standing, 'classId', [id]);
  const changes = reviseStandings(id, stored, counted);
  // An erasure must either find the new row, or have ended before it is written.
  const news = changes.flatMap((it) => (!it.before || isCrossing(it) ? it.after.studentId : []));
  const existing = byId(await session.lock(Student, news, 'wait', ['id']));
  const kept = changes.filter(
    ({ after }) => !news.includes(after.studentId) || existing.has(after.studentId),
  );
  const { minimumPercentage } = counted.rules;
  await Promise.all([
    session.insert(
      Standing,
      kept.flatMap(({ before, after }) => (before ? [] : after)),
    ),
    session.update(
      Standing,
      kept.flatMap(({ before, after }) => (before ? after : [])),
    ),
    publish(
      session,
      kept.filter(isCrossing).map(({ after }) => thresholdCrossed(after, code, minimumPercentage)),
    ),
  ]);
}

/**
 * Stores who is at risk in a class, if a review is due, and announces those who crossed the minimum.
 * Replicas take turns by the class's lock, so each crossing is announced once.
 */
export async function reviewClass(session: Session, classId: string): Promise<void> {
  const [locked] = await session.lock(Class, [classId], 'wait', ['id', 'code']);
  const requests = await session.findBy(Review, 'classId', [classId]);
  if (!requests.some(({ dueAt }) => dueAt <= clock.now())) return;
  await session.delete(Review, idsOf(requests));
  if (!locked) return;
  const counted = await readRolls(session, classId);
  await storeStandings(session, locked, counted);
  const ends = counted.rolls.flatMap((roll) => (isOver(roll) ? [] : roll.meeting.endsAt));
  if (ends.length > 0) await requestReviews(session, [classId], Math.min(...ends));
}
