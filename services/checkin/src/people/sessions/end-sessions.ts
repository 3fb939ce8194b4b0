import type { Actor } from '@catraca/events';
import { clock, idsOf, message, Revocation, type Session } from '@catraca/platform';
import { audit } from '../../audit/audit.js';
import { tokenDeed } from '../token-deed.js';
import { Token } from '../token.entities.js';
import { announceRevocations, revoke } from '../tokens.js';

/** Ends a locked user's or student's sessions, in every service. */
export async function endSessionsOf(
  session: Session,
  owner: 'userId' | 'studentId',
  id: string,
  sparedId?: string,
): Promise<void> {
  const tokens = await session.findBy(Token, owner, [id], ['id', 'endsAt']);
  // By `endsAt`, because a restored row does not know how far its session has been renewed.
  const open = tokens.filter((it) => (it.endsAt ?? 0) > clock.now() && it.id !== sparedId);
  await revoke(session, await session.lock(Token, idsOf(open)));
}

/** Ends the actor's own token and the sessions that it was exchanged for, but nothing that it issued. */
export async function signOut(session: Session, actor: Actor): Promise<void> {
  const [token] = await session.lock(Token, [actor.id]);
  if (!token) {
    // It was issued after the backup that was restored.
    const revocation = { id: actor.id, revokedAt: clock.now(), endsAt: null };
    return announceRevocations(session, await session.insertMissing(Revocation, [revocation]));
  }
  if (token.revokedAt !== null) return;
  const issued = await session.findBy(Token, 'issuerId', [token.id], ['id', 'way']);
  const exchanged = await session.lock(Token, idsOf(issued.filter(({ way }) => way === 'token')));
  await revoke(session, [token, ...exchanged]);
  await session.update(Token, [{ id: token.id, signedOut: true }], ['signedOut']);
  const action =
    token.kind === 'device'
      ? message('device.unpaired', 'Unpaired a device')
      : message('session.signed_out', 'Signed out');
  await audit(session, actor, tokenDeed(action, token));
}
