import type { Handler } from '@catraca/events';
import { idsOf } from '@catraca/platform';
import { forgetUnusedNumbers } from '../rollups/student-numbers.js';
import { daysOfVisit, markStale } from '../rollups/stale-days.js';
import { Visit } from '../facts/entities.js';

/** The visits stay, without their student. Any that arrive later are followed by a correction. */
export const applyErasures: Handler<'StudentErased'> = async (session, events) => {
  const studentIds = events.map(({ data }) => data.studentId);
  const found = await session.findBy(Visit, 'studentId', studentIds, ['id']);
  const visits = await session.lock(Visit, idsOf(found));
  const unlinked = visits.map(({ id }) => ({ id, studentId: null }));
  await session.update(Visit, unlinked, ['studentId']);
  await markStale(session, visits.flatMap(daysOfVisit));
  await forgetUnusedNumbers(session, studentIds);
};
