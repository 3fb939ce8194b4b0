import { byId, Revocation, type Replaced, type Session } from '@catraca/platform';
import { Room } from '../../campus/rooms/room.entity.js';
import { Student } from '../../campus/students/student.entity.js';
import { Token } from '../../people/token.entities.js';
import { announceRevoked, revoke, revokeStudentTokens } from '../../people/tokens.js';

/** Copies the tokens issued since the backup, which would otherwise work but could not be revoked. */
export async function carryTokens(session: Session, replaced: Replaced): Promise<number> {
  const tokens = await replaced.read((it) => it.select(Token, '', []));
  const later = await session.insertMissing(Token, tokens);
  await announceRevoked(session, later);

  const rooms = byId(await session.select(Room, '', [], ['id']));
  const withoutRoom = later.filter(({ roomId }) => roomId && !rooms.has(roomId));
  await revoke(session, withoutRoom);
  const students = byId(await session.select(Student, '', [], ['id']));
  for (const { studentId } of later) {
    if (studentId && !students.has(studentId)) await revokeStudentTokens(session, studentId);
  }
  return later.length;
}

/** Revokes the backup's tokens that were revoked since, or whose secret changed. Returns how many. */
export async function carryRevocations(session: Session, replaced: Replaced): Promise<number> {
  const revocations = await replaced.read((it) => it.select(Revocation, '', []));
  const revoked = byId(revocations);
  const valid = await session.select(Token, 'WHERE revokedAt IS NULL', []);
  const ended = valid.filter(({ id }) => replaced.hasOtherSecret || revoked.has(id));
  await revoke(session, ended);
  await session.insertMissing(Revocation, revocations);
  return ended.length;
}

/** Badges have no dates, so of two that differ either may be the revoked one. Returns how many. */
export async function clearChangedBadges(session: Session, replaced: Replaced): Promise<number> {
  const later = byId(await replaced.read((it) => it.select(Student, '', [], ['id', 'badge'])));
  const holders = await session.select(Student, 'WHERE badge IS NOT NULL', [], ['id', 'badge']);
  const changed = holders.filter(
    ({ id, badge }) => replaced.hasOtherSecret || (later.has(id) && later.get(id)?.badge !== badge),
  );
  const cleared = changed.map(({ id }) => ({ id, badge: null }));
  await session.update(Student, cleared, ['badge']);
  return changed.length;
}
