import { byId, groupBy, type Replaced, type Session } from '@catraca/platform';
import { Erasure, Tombstone } from '../../campus/students/erasure.entities.js';
import { Student } from '../../campus/students/student.entity.js';
import { announceErasure } from '../../campus/students/tombstones.js';
import { wipeStudent } from '../../privacy/wipe-student.js';

/** Repeats the erasures, and their lifts, that the backup lacks. Returns how many. */
export async function carryErasures(session: Session, replaced: Replaced): Promise<number> {
  const erasures = await replaced.read((it) => it.select(Erasure, 'ORDER BY erasedAt', []));
  const tombstones = await replaced.read((it) => it.select(Tombstone, '', []));
  const tombstonesOf = groupBy(tombstones, ({ erasureId }) => erasureId);
  const known = byId(await session.select(Erasure, '', [], ['id', 'version']));
  const later = erasures.filter(({ id, version }) => version > (known.get(id)?.version ?? 0));

  for (const erasure of later) {
    const [student] = await session.lock(Student, [erasure.id]);
    await wipeStudent(session, erasure.id, student);
    await session.upsert(Tombstone, tombstonesOf.get(erasure.id) ?? []);
    await announceErasure(session, erasure);
  }
  return later.length;
}
