import { newId, idsOf, type Session } from '@catraca/platform';
import { BY_STAFF } from '../classes/teachers.js';
import { endedAt, lastsPast, periodsOf, type Pair, type Period } from './decide.js';
import { EnrolmentRemoval } from './enrolment.entity.js';
import {
  findPairs,
  pairKey,
  readStandings,
  replaceEnrolments,
  type Replacement,
} from './enrolments.js';

// The callers have called `lockTimetable`. Both return nothing if the student or the class is gone.

async function forgetRemoval(session: Session, pair: Pair): Promise<void> {
  const removals = await findPairs(session, EnrolmentRemoval, [pair]);
  await session.delete(EnrolmentRemoval, idsOf(removals.get(pairKey(pair)) ?? []));
}

/** An earlier enrolment that was over by its start is kept. */
export async function enrolByHand(
  session: Session,
  { classId, studentId }: Pair,
  period: Period,
): Promise<Replacement | undefined> {
  const pair = { classId, studentId };
  const { stored } = (await readStandings(session, [pair]))(pair);
  const earlier = stored.filter((it) => !lastsPast([it], period.startsAt ?? 0));
  const periods = periodsOf([...earlier, period]);
  await forgetRemoval(session, pair);
  return (await replaceEnrolments(session, [{ ...pair, stored, periods, origin: BY_STAFF }]))[0];
}

export async function removeByHand(
  session: Session,
  { classId, studentId }: Pair,
  endsAt: number,
): Promise<Replacement | undefined> {
  const pair = { classId, studentId };
  const { stored, classStartsAt } = (await readStandings(session, [pair]))(pair);
  const periods = endedAt(stored, endsAt, classStartsAt);
  const origin = stored[0]?.origin ?? BY_STAFF;
  const [done] = await replaceEnrolments(session, [{ ...pair, stored, periods, origin }]);
  await forgetRemoval(session, pair);
  if (done) await session.insert(EnrolmentRemoval, [{ id: newId(), ...pair, endsAt }]);
  return done;
}
