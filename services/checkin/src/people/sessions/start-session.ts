import {
  clock,
  DAY_MS,
  message,
  Problem,
  SESSION_COOKIE,
  tokenWasRevoked,
  type Platform,
  type Session,
} from '@catraca/platform';
import type { FastifyRequest } from 'fastify';
import { audit } from '../../audit/audit.js';
import { tokenDeed } from '../token-deed.js';
import { Token, type Way } from '../token.entities.js';
import type { IssuedToken } from '../token.schemas.js';
import { issueToken, signToken, type Asked } from '../tokens.js';
import { User } from '../users/user.entity.js';
import { browserName } from './browser-name.js';
import { signOut } from './end-sessions.js';

/*
 * A session is a token that expires soon, and that its holder renews while at work, up to `endsAt`.
 * So every service can tell an idle session by the token alone, without asking check-in.
 */

/** A phone is the student's own. With no provider to sign in at, a new link costs a trip to the desk. */
const STUDENT_IDLE_MS = 30 * DAY_MS;
const STUDENT_TERM_MS = 180 * DAY_MS;

function lifetimeOf(
  { settings }: Platform,
  { role, way }: Pick<Token, 'role' | 'way'>,
): { idleMs: number; mostMs: number } {
  if (role !== 'student') return { idleMs: settings.sessionIdleMs, mostMs: settings.sessionMs };
  const mostMs = way === 'single_sign_on' ? STUDENT_IDLE_MS : STUDENT_TERM_MS;
  return { idleMs: STUDENT_IDLE_MS, mostMs };
}

/** A `grant` is that of a link or a token, whose holder has no account. */
type Person = { user: User } | { student: { id: string; name: string } } | { grant: Asked };

interface How {
  way: Way;
  request: FastifyRequest;
  issuerId?: string | null;
  notAfter?: number;
}

function grantTo(person: Person): Asked {
  if ('grant' in person) return person.grant;
  if ('user' in person) return person.user;
  return { role: 'student', name: person.student.name, studentId: person.student.id };
}

/** A browser holds one session, so the one that a sign-in replaces must not live on. */
export async function endReplacedSession(
  session: Session,
  platform: Platform,
  request: FastifyRequest,
): Promise<void> {
  const replaced = platform.tokens.verify(SESSION_COOKIE.read(request) ?? '');
  if (replaced?.expiresAt && replaced.expiresAt > clock.now()) await signOut(session, replaced);
}

/** The caller has locked the user or the student, and after the commit calls `handOver`. */
export async function startSession(
  session: Session,
  platform: Platform,
  person: Person,
  { way, request, issuerId = null, notAfter = Infinity }: How,
): Promise<IssuedToken> {
  const user = 'user' in person ? person.user : undefined;
  if (user?.disabled)
    throw new Problem(401, 'account_disabled', 'This account is disabled. Ask an administrator.');
  await endReplacedSession(session, platform, request);

  const grant = grantTo(person);
  const now = clock.now();
  const { idleMs, mostMs } = lifetimeOf(platform, { role: grant.role, way });
  const endsAt = Math.min(now + mostMs, notAfter);
  const browser = browserName(request.headers['user-agent']);
  const started = await issueToken(session, platform, grant, {
    kind: 'session',
    userId: user?.id ?? null,
    issuerId,
    way,
    browser,
    expiresAt: Math.min(now + idleMs, endsAt),
    endsAt,
    lastSeenAt: now,
  });
  if (user) await session.update(User, [{ id: user.id, lastSignInAt: now }], ['lastSignInAt']);

  const { id, role, name, studentId } = started;
  const tokenId = way === 'token' && issuerId ? issuerId : undefined;
  const actor = { id, role, name, tokenId, userId: user?.id, studentId: studentId ?? undefined };
  const action = message('session.started', 'Signed in');
  await audit(session, actor, tokenDeed(action, started, { way, role, browser }));
  return started;
}

/** The caller has locked the row. */
export async function renewSession(
  session: Session,
  platform: Platform,
  token: Token,
): Promise<IssuedToken> {
  if (token.revokedAt !== null) throw tokenWasRevoked();
  const lastSeenAt = clock.now();
  const expiresAt = Math.min(lastSeenAt + lifetimeOf(platform, token).idleMs, token.endsAt ?? 0);
  const renewed = { ...token, lastSeenAt, expiresAt };
  await session.update(Token, [renewed], ['lastSeenAt', 'expiresAt']);
  return signToken(platform, renewed);
}
