import { byId, groupBy, idsOf, type Replaced, type Session } from '@catraca/platform';
import { Room, RoomClosing } from '../../campus/rooms/room.entity.js';
import { saveRooms } from '../../campus/rooms/save-rooms.js';
import { revised } from '../../campus/rows.js';
import { Erasure, Tombstone } from '../../campus/students/erasure.entities.js';
import { saveStudents } from '../../campus/students/save-students.js';
import { wasRemoved } from '../../campus/students/staff-decisions.js';
import { Student } from '../../campus/students/student.entity.js';
import { announceErasure } from '../../campus/students/tombstones.js';
import { wipeStudent } from '../../privacy/forget.js';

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

type CarriedStudents = Record<'suspended' | 'reinstated' | 'cards' | 'added', number>;

const isSuspended = (student: Student): boolean =>
  student.suspendedAt !== null && !student.suspensionPresumed;

/** A suspension that is only presumed may be a bad import's doing, which the restore is to undo. */
function suspensionOf(restored: Student, later: Student): Partial<Student> {
  if (!isSuspended(restored) && !isSuspended(later)) return {};
  const suspendedAt = isSuspended(later) ? later.suspendedAt : null;
  return { suspendedAt, suspensionPresumed: false, active: suspendedAt === null };
}

function withDecisions(restored: Student, later: Student): Student {
  const { removedCards, decidedAt } = later;
  const card = restored.card && wasRemoved(later, restored.card) ? null : restored.card;
  return revised(restored, { ...suspensionOf(restored, later), removedCards, decidedAt, card });
}

/**
 * Without a row, the next import would bring them in unsuspended, or with the card that they lost.
 * Their CPF and card are left out, since in the backup they may be somebody else's.
 */
function placeholderFor(later: Student): Student {
  return revised(later, { cpf: null, card: null, badge: null });
}

/** Repeats the suspensions and card removals, and their undoing, that staff decided since the backup. */
export async function carryStudentDecisions(
  session: Session,
  replaced: Replaced,
): Promise<CarriedStudents> {
  const decided = await replaced.read((it) =>
    it.select(Student, 'WHERE decidedAt IS NOT NULL', []),
  );
  const sameId = byId(await session.findBy(Student, 'id', idsOf(decided)));
  const matriculas = decided.map(({ matricula }) => matricula);
  const holders = await session.findBy(Student, 'matricula', matriculas);
  const holderOf = new Map(holders.map((student) => [student.matricula, student]));

  const carried = { suspended: 0, reinstated: 0, cards: 0 };
  const [created, changed]: [Student[], Student[]] = [[], []];
  for (const later of decided) {
    const restored = sameId.get(later.id) ?? holderOf.get(later.matricula);
    if (!restored) {
      if (isSuspended(later) || later.removedCards) created.push(placeholderFor(later));
      continue;
    }
    const isAnothers = restored.id !== later.id && sameId.has(restored.id);
    if (isAnothers || (later.decidedAt ?? 0) <= (restored.decidedAt ?? 0)) continue;
    const after = withDecisions(restored, later);
    changed.push(after);
    if (isSuspended(after) !== isSuspended(restored))
      carried[after.active ? 'reinstated' : 'suspended'] += 1;
    if (after.card !== restored.card) carried.cards += 1;
  }
  await saveStudents(session, { created, changed });
  return { ...carried, added: created.length };
}

type CarriedRooms = Record<'closed' | 'reopened' | 'added', number>;

/** Repeats the closings and reopenings that staff decided since the backup. */
export async function carryRoomClosings(
  session: Session,
  replaced: Replaced,
): Promise<CarriedRooms> {
  const closings = byId(await replaced.read((it) => it.select(RoomClosing, '', [])));
  const decided = await replaced.read((it) => it.findBy(Room, 'id', [...closings.keys()]));

  const carried = { closed: 0, reopened: 0, added: 0 };
  for (const later of decided) {
    const { closed, decidedAt } = closings.get(later.id) as RoomClosing;
    const [sameId] = await session.findBy(Room, 'id', [later.id]);
    const restored = sameId ?? (await session.findBy(Room, 'code', [later.code]))[0];
    const id = restored?.id ?? later.id;
    const [known] = await session.findBy(RoomClosing, 'id', [id]);
    if (decidedAt <= (known?.decidedAt ?? 0) || (!restored && !closed)) continue;

    await session.upsert(RoomClosing, [{ id, closed, decidedAt }]);
    if (!restored) {
      // Without a row, the next import would bring it in open.
      await saveRooms(session, { created: [revised(later, { closed, occupancy: 0 })] });
      carried.added += 1;
    } else if (restored.closed !== closed) {
      await saveRooms(session, { changed: [revised(restored, { closed })] });
      carried[closed ? 'closed' : 'reopened'] += 1;
    }
  }
  return carried;
}
