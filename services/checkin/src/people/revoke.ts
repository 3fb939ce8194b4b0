import { publish, type NewEvent } from '@catraca/events';
import { clock, isoTime, Revocation, type Session } from '@catraca/platform';
import { idsOf } from '../campus/rows.js';
import { Token } from './token.entities.js';

export function tokenRevoked({ id, revokedAt }: Revocation): NewEvent {
  const data = { tokenId: id, revokedAt: isoTime(revokedAt) };
  return { type: 'TokenRevoked', subject: id, time: revokedAt, data };
}

export async function announceRevoked(session: Session, tokens: Token[]): Promise<void> {
  const revocations = tokens.flatMap(({ id, revokedAt }) => (revokedAt ? { id, revokedAt } : []));
  await session.insertMissing(Revocation, revocations);
  await publish(session, revocations.map(tokenRevoked));
}

/** Takes effect in check-in at the commit, and in the other services when the events reach them. */
export async function revoke(session: Session, locked: Token[]): Promise<void> {
  const revokedAt = clock.now();
  const revoked = locked
    .filter((token) => token.revokedAt === null)
    .map((token) => ({ ...token, revokedAt, version: token.version + 1 }));
  await session.update(Token, revoked, ['revokedAt', 'version']);
  await announceRevoked(session, revoked);
}

export async function revokeTokensOf(
  session: Session,
  scope: 'roomId' | 'studentId',
  id: string,
): Promise<void> {
  const ids = idsOf(await session.findBy(Token, scope, [id]));
  await revoke(session, await session.lock(Token, ids));
}

/** Revokes a student's tokens, and takes the student's name and id off them. */
export async function revokeStudentTokens(session: Session, studentId: string): Promise<void> {
  await revokeTokensOf(session, 'studentId', studentId);
  const tokens = await session.findBy(Token, 'studentId', [studentId], ['id']);
  const nameless = tokens.map(({ id }) => ({ id, name: 'A former student', studentId: null }));
  await session.update(Token, nameless, ['name', 'studentId']);
}
