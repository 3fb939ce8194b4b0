import { publish, tokenRevoked } from '@catraca/events';
import {
  clock,
  idsOf,
  newId,
  pause,
  Revocation,
  REVOCATION_CACHE_MS,
  type Platform,
  type Session,
} from '@catraca/platform';
import { Room } from '../campus/rooms/room.entity.js';
import { lockOne } from '../campus/rows.js';
import { Student } from '../campus/students/student.entity.js';
import { Token, type Grant } from './token.entities.js';
import { presentToken, type IssuedToken, type NewToken } from './token.schemas.js';

const TIMER_SLACK_MS = 20;

export type Asked = Pick<Grant, 'role' | 'name'> & Partial<Grant>;

export function grantOf(asked: Asked): Grant {
  const { role, name, roomId = null, studentId = null, methods = null } = asked;
  const { buildings = null, connections = null, httpMethods = null, sharePercent = null } = asked;
  return {
    role,
    name,
    roomId,
    studentId,
    methods,
    buildings,
    connections,
    httpMethods,
    sharePercent,
    withheld: asked.withheld ?? null,
  };
}

/** Locks the token's student or room, so that a deletion under way cannot miss it. Returns its name. */
export async function lockOwner(
  session: Session,
  { roomId, studentId }: Pick<NewToken, 'roomId' | 'studentId'>,
): Promise<string | undefined> {
  if (studentId) return (await lockOne(session, Student, studentId, 'student')).name;
  return roomId && (await lockOne(session, Room, roomId, 'room')).code;
}

/** The token's text is in this result only. */
export function signToken(platform: Platform, row: Token): IssuedToken {
  const { name, role, ...scope } = grantOf(row);
  const { userId, expiresAt } = row;
  const tokenId = row.way === 'token' ? row.issuerId : null;
  // Any other token may be named after a person.
  const program = role === 'gateway' ? name : null;
  const claims = Object.entries({ ...scope, name: program, userId, tokenId, expiresAt });
  const given = Object.fromEntries(claims.filter(([, value]) => value !== null));
  return { ...presentToken(row), token: platform.tokens.sign({ id: row.id, role, ...given }) };
}

/** The caller has locked its student or room. */
export async function issueToken(
  session: Session,
  platform: Platform,
  asked: Asked,
  terms: Partial<Omit<Token, keyof Grant>> = {},
): Promise<IssuedToken> {
  const row: Token = {
    id: newId(),
    ...grantOf(asked),
    kind: asked.role === 'kiosk' ? 'device' : 'token',
    userId: null,
    issuerId: null,
    way: null,
    browser: null,
    createdAt: clock.now(),
    expiresAt: null,
    endsAt: null,
    lastSeenAt: null,
    revokedAt: null,
    signedOut: false,
    version: 1,
    ...terms,
  };
  await session.insert(Token, [row]);
  return signToken(platform, row);
}

export const announceRevocations = (session: Session, revocations: Revocation[]): Promise<void> =>
  publish(session, revocations.map(tokenRevoked));

export async function announceRevoked(session: Session, tokens: Token[]): Promise<void> {
  const revocations = tokens.flatMap(({ id, revokedAt, endsAt }) =>
    revokedAt ? { id, revokedAt, endsAt } : [],
  );
  await session.insertMissing(Revocation, revocations);
  await announceRevocations(session, revocations);
}

/** Waits for every replica's cache to expire, so that after the reply all of check-in refuses them. */
export async function revocationsToHold(): Promise<void> {
  await pause(REVOCATION_CACHE_MS + TIMER_SLACK_MS);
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
