import {
  idsOf,
  Problem,
  Revocation,
  tokenWasRevoked,
  type Credential,
  type Session,
} from '@catraca/platform';
import { SignInLink, Token } from './token.entities.js';
import { revoke } from './tokens.js';
import { DeletedUser, PasswordLink, User } from './users/user.entity.js';

/*
 * An issuer is the user, or else the token, that made a link or a student's token. What it made ends
 * when it is disabled or revoked, but not when it signs out or expires: a clerk goes home at night.
 */

export const issuerIdOf = ({ userId, tokenId, id }: Credential): string => userId ?? tokenId ?? id;

interface Issuer {
  /** For what it issues. Null for an admin's token, so that replacing a script's signs nobody out. */
  issuerId: string | null;
}

/** Undefined if it was disabled, deleted or revoked. The lock keeps that from happening meanwhile. */
export async function lockIssuer(session: Session, id: string): Promise<Issuer | undefined> {
  const [[user], [token], [revocation], [deletion]] = await Promise.all([
    session.lock(User, [id]),
    session.lock(Token, [id]),
    session.findBy(Revocation, 'id', [id]),
    session.findBy(DeletedUser, 'id', [id]),
  ]);
  if (user?.disabled || deletion || (revocation && !token?.signedOut)) return undefined;
  return { issuerId: user || (token && token.role !== 'admin') ? id : null };
}

export async function lockOwnIssuer(session: Session, caller: Credential): Promise<Issuer> {
  const issuer = await lockIssuer(session, issuerIdOf(caller));
  if (!issuer) throw tokenWasRevoked();
  return issuer;
}

export async function withdrawLinks(session: Session, issuerIds: string[]): Promise<void> {
  await session.delete(SignInLink, idsOf(await session.findBy(SignInLink, 'issuerId', issuerIds)));
  const passwordLinks = await session.findBy(PasswordLink, 'issuerId', issuerIds);
  await session.delete(PasswordLink, idsOf(passwordLinks));
}

/** Ends all that these locked users or tokens issued, and what that issued in turn. */
export async function withdrawIssued(session: Session, issuerIds: string[]): Promise<void> {
  if (issuerIds.length === 0) return;
  await withdrawLinks(session, issuerIds);
  const issued = await session.findBy(Token, 'issuerId', issuerIds, ['id']);
  await revokeWithIssued(session, await session.lock(Token, idsOf(issued)));
}

export async function revokeWithIssued(session: Session, locked: Token[]): Promise<void> {
  await revoke(session, locked);
  const signedOut = locked.filter((it) => it.signedOut).map(({ id }) => ({ id, signedOut: false }));
  await session.update(Token, signedOut, ['signedOut']);
  await withdrawIssued(session, idsOf(locked));
}

export function linkExpired(): Problem {
  const text = 'This link was used, has expired or was withdrawn. Ask for a new one.';
  return new Problem(401, 'link_expired', text, { headers: { 'www-authenticate': 'Bearer' } });
}
