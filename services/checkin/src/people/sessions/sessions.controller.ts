import {
  Allow,
  Background,
  Caller,
  clock,
  Database,
  listRows,
  message,
  notFound,
  pageSchema,
  Platform,
  Problem,
  Replies,
  ROOT_ID,
  SESSION_COOKIE,
  tokenWasRevoked,
  WEEK_MS,
  type Credential,
  type Page,
} from '@catraca/platform';
import { Controller, Delete, Get, Param, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { IsNull, MoreThan } from 'typeorm';
import { audit } from '../../audit/audit.js';
import { revokeWithIssued } from '../issuers.js';
import { tokenDeed } from '../token-deed.js';
import { Token } from '../token.entities.js';
import { lockOwner, revocationsToHold } from '../tokens.js';
import { signOut } from './end-sessions.js';
import { handOver, signedInSchema, type SignedIn } from './hand-over.js';
import {
  presentSession,
  sessionQuerySchema,
  sessionSchema,
  type SessionQuery,
  type SessionView,
} from './session.schemas.js';
import { renewSession, startSession } from './start-session.js';

const PEOPLE = ['staff', 'operator', 'teacher', 'viewer', 'student'] as const;

/** The sessions that a caller may see and end. */
function reachOf({ role, id, userId, studentId }: Credential): Record<string, string> {
  if (role === 'admin') return {};
  if (userId) return { userId };
  return studentId ? { studentId } : { id };
}

@Controller()
export class SessionsController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
    background: Background,
  ) {
    background.prune({ entity: Token, column: 'endsAt', keepMs: 2 * WEEK_MS });
  }

  @Post('sessions')
  @Allow(...PEOPLE)
  @Replies(201, 'Exchange your token for a session, which ends with it', signedInSchema)
  async exchange(
    @Caller() caller: Credential,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SignedIn> {
    const { id, role, studentId, buildings, connections, withheld, expiresAt } = caller;
    const how = {
      way: 'token',
      request: reply.request,
      issuerId: id,
      notAfter: expiresAt,
    } as const;
    const started = await this.database.transaction(async (session) => {
      await lockOwner(session, { studentId });
      const [own] = await session.lock(Token, [id]);
      // A session that could start another would never have to end.
      if (own?.kind === 'session') return renewSession(session, this.platform, own);
      if (own?.revokedAt) throw tokenWasRevoked();
      const name = own?.name ?? (id === ROOT_ID ? 'CATRACA_ADMIN_TOKEN' : role);
      const grant = { role, name, studentId, buildings, connections, withheld };
      return startSession(session, this.platform, { grant }, how);
    });
    return handOver(reply, started);
  }

  @Post('sessions/renew')
  @Allow(...PEOPLE)
  @Replies(200, 'Keep your session from going idle. Use the new token', signedInSchema)
  async renew(
    @Caller() caller: Credential,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SignedIn> {
    const renewed = await this.database.transaction(async (session) => {
      const [own] = await session.lock(Token, [caller.id]);
      if (own?.kind === 'session') return renewSession(session, this.platform, own);
      throw new Problem(409, 'not_a_session', 'Only a session can be renewed.');
    });
    return handOver(reply, renewed);
  }

  @Get('sessions')
  @Allow(...PEOPLE)
  @Replies(200, "List your open sessions, or as an admin anyone's", pageSchema(sessionSchema))
  list(
    @Query({ schema: sessionQuerySchema }) query: SessionQuery,
    @Caller() caller: Credential,
  ): Promise<Page<SessionView>> {
    const open = {
      kind: 'session',
      revokedAt: IsNull(),
      expiresAt: MoreThan(clock.now()),
    } as const;
    const { id, ...owner } = reachOf(caller);
    // A caller with no account has one session at most, and a cursor would replace its filter.
    const filter = { ...query, ...open, ...owner, ...(id && { id, cursor: undefined }) };
    return listRows(this.database, Token, filter, presentSession, { newestFirst: true });
  }

  @Delete('sessions/:id')
  @Allow(...PEOPLE)
  @Replies(204, "End one of your sessions, or as an admin anyone's")
  async end(@Param('id') id: string, @Caller() caller: Credential): Promise<void> {
    await this.database.transaction(async (session) => {
      const [token] = await session.lock(Token, [id]);
      const isInReach = Object.entries(reachOf(caller)).every(
        ([field, value]) => token?.[field as keyof Token] === value,
      );
      if (token?.kind !== 'session' || !isInReach) throw notFound('session');
      if (id === caller.id) return signOut(session, caller);
      await revokeWithIssued(session, [token]);
      await audit(session, caller, tokenDeed(message('session.ended', 'Ended a session'), token));
    });
    await revocationsToHold();
  }

  @Post('sign-out')
  @Allow(...PEOPLE, 'kiosk', 'gateway')
  @Replies(204, 'End your own session or token, in every service')
  async signOut(
    @Caller() caller: Credential,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    if (caller.id === ROOT_ID) {
      const text = 'The admin token cannot be ended. Replace CATRACA_ADMIN_TOKEN instead.';
      throw new Problem(409, 'admin_token_stays', text);
    }
    await this.database.transaction((session) => signOut(session, caller));
    await revocationsToHold();
    if (!reply.request.headers.authorization) SESSION_COOKIE.clear(reply);
  }
}
