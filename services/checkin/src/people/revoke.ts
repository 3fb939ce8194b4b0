import { publish, type NewEvent } from '@catraca/events';
import { clock, isoTime, Revocation, type Session } from '@catraca/platform';
import { Token } from './token.entity.js';

export function tokenRevoked({ id, revokedAt }: Revocation): NewEvent {
  const data = { tokenId: id, revokedAt: isoTime(revokedAt) };
  return { type: 'TokenRevoked', subject: id, time: revokedAt, data };
}

/** Holds at check-in with the commit, and in the other services when the events reach them. */
export async function revoke(session: Session, locked: Token[]): Promise<void> {
  const revokedAt = clock.now();
  const revoked = locked
    .filter((token) => token.revokedAt === null)
    .map((token) => ({ ...token, revokedAt, version: token.version + 1 }));
  await session.update(Token, revoked, ['revokedAt', 'version']);
  await session.insertMissing(
    Revocation,
    revoked.map(({ id }) => ({ id, revokedAt })),
  );
  await publish(session, revoked.map(tokenRevoked));
}

export async function revokeTokensOf(
  session: Session,
  scope: 'roomId' | 'studentId',
  id: string,
): Promise<void> {
  const ids = (await session.findBy(Token, scope, [id])).map((token) => token.id);
  await revoke(session, await session.lock(Token, ids));
}

/** Revokes a student's tokens, which lose the name that they were given. */
export async function revokeStudentTokens(session: Session, studentId: string): Promise<void> {
  await revokeTokensOf(session, 'studentId', studentId);
  const tokens = await session.findBy(Token, 'studentId', [studentId], ['id']);
  await session.update(
    Token,
    tokens.map(({ id }) => ({ id, name: 'A former student', studentId: null })),
    ['name', 'studentId'],
  );
}
