import { byId, type Replaced, type Session } from '@catraca/platform';
import { BY_STAFF } from '../../timetable/classes/teachers.js';
import { enrolByHand, removeByHand } from '../../timetable/enrolments/by-hand.js';
import { Enrolment, EnrolmentRemoval } from '../../timetable/enrolments/enrolment.entity.js';
import { classIdsOf, pairKey } from '../../timetable/enrolments/enrolments.js';
import type { TimetableStore } from '../../timetable/store.js';

/** Repeats the enrolments and removals that staff made by hand since the backup. */
export async function carryEnrolments(
  session: Session,
  replaced: Replaced,
  store: TimetableStore,
): Promise<void> {
  const byStaff = (from: Session): Promise<Enrolment[]> =>
    from.select(Enrolment, 'WHERE origin = ? ORDER BY startsAt', [BY_STAFF]);
  const removals = (from: Session): Promise<EnrolmentRemoval[]> =>
    from.select(EnrolmentRemoval, '', []);
  const known = byId<{ id: string }>([...(await byStaff(session)), ...(await removals(session))]);
  const added = (await replaced.read(byStaff)).filter(({ id }) => !known.has(id));
  const redone = new Set(added.map(pairKey));
  const removed = (await replaced.read(removals)).filter(
    (it) => !known.has(it.id) || redone.has(pairKey(it)),
  );
  const changes = [];
  for (const it of added) changes.push(await enrolByHand(session, it, it));
  for (const it of removed) changes.push(await removeByHand(session, it, it.endsAt));
  await store.save(session, { classIds: classIdsOf(changes.flatMap((it) => it ?? [])) });
}
