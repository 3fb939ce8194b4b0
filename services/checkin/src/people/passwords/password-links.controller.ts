import {
  Allow,
  Background,
  Caller,
  clock,
  Database,
  DAY_MS,
  isoTime,
  message,
  Platform,
  Problem,
  Replies,
  SignInLinkId,
  TakesSignInCode,
  timeField,
  WEEK_MS,
  type Credential,
  type Session,
} from '@catraca/platform';
import { Body, Controller, Get, Param, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { audit } from '../../audit/audit.js';
import { issuerIdOf, linkExpired, lockIssuer, lockOwnIssuer } from '../issuers.js';
import { handOver, signedInSchema, type SignedIn } from '../sessions/hand-over.js';
import { startSession } from '../sessions/start-session.js';
import { revocationsToHold } from '../tokens.js';
import { asSubject, changeUser, lockUser, withdrawPasswordLinks } from '../users/save-users.js';
import { PasswordLink, User } from '../users/user.entity.js';
import { userSchema } from '../users/user.schemas.js';
import { newPasswordField } from './password-rules.js';
import { Passwords } from './passwords.js';

const linkSchema = z.object({
  code: z.string().describe("Shown once. The console's link is /#/new-password/CODE."),
  expiresAt: timeField,
});
const ownerSchema = userSchema.pick({ username: true, name: true });
const choiceSchema = z.strictObject({ password: newPasswordField });

/** The user whose password a good link sets. Every change of their links holds the user's lock. */
async function lockOwnerOf(session: Session, id: string): Promise<User> {
  const [seen] = await session.findBy(PasswordLink, 'id', [id]);
  if (!seen || !(await lockIssuer(session, seen.issuerId))) throw linkExpired();
  const [user] = await session.lock(User, [seen.userId]);
  const [link] = await session.findBy(PasswordLink, 'id', [id]);
  if (!user || !link || link.expiresAt <= clock.now()) throw linkExpired();
  return user;
}

@Controller()
export class PasswordLinksController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
    private readonly passwords: Passwords,
    background: Background,
  ) {
    background.prune({ entity: PasswordLink, column: 'expiresAt', keepMs: 0 });
  }

  @Post('users/:id/password-link')
  @Allow('admin')
  @Replies(201, 'Make an invitation or a reset link, in place of any earlier one', linkSchema)
  issue(
    @Param('id') userId: string,
    @Caller() caller: Credential,
  ): Promise<z.infer<typeof linkSchema>> {
    const { id, code } = this.platform.signInCodes.create();
    return this.database.transaction(async (session) => {
      await lockOwnIssuer(session, caller);
      const user = await lockUser(session, userId);
      if (user.disabled) throw new Problem(409, 'user_disabled', 'Enable this account first.');
      const isUnused = user.passwordHash === null && user.lastSignInAt === null;
      const expiresAt = clock.now() + (isUnused ? WEEK_MS : DAY_MS);
      await withdrawPasswordLinks(session, userId);
      await session.insert(PasswordLink, [{ id, userId, issuerId: issuerIdOf(caller), expiresAt }]);
      const action = message('user.link_made', 'Made a link to choose a password');
      await audit(session, caller, { action, subject: asSubject(user) });
      return { code, expiresAt: isoTime(expiresAt) };
    });
  }

  @Get('sign-in/new-password')
  @TakesSignInCode()
  @Replies(200, "Read whose password a link's code, sent as the Bearer token, sets", ownerSchema)
  async readOwner(@SignInLinkId() id: string): Promise<z.infer<typeof ownerSchema>> {
    const { username, name } = await this.database.transaction((it) => lockOwnerOf(it, id));
    return { username, name };
  }

  @Post('sign-in/new-password')
  @TakesSignInCode()
  @Replies(201, "Choose a password with a link's code, and start a session", signedInSchema)
  async choose(
    @SignInLinkId() id: string,
    @Body({ schema: choiceSchema }) { password }: z.infer<typeof choiceSchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SignedIn> {
    const passwordHash = await this.passwords.hashNew(password, await this.readOwner(id), id);
    const how = { way: 'password', request: reply.request } as const;
    const [user, started] = await this.database.transaction(async (session) => {
      const owner = await lockOwnerOf(session, id);
      const actor = { id: owner.id, userId: owner.id, role: owner.role, name: owner.name };
      // A new password ends the user's sessions and links, this one among them.
      const user = await changeUser(session, owner, { passwordHash }, actor);
      return [user, await startSession(session, this.platform, { user }, how)] as const;
    });
    await revocationsToHold();
    this.passwords.browsers.remember(reply, user);
    return handOver(reply, started);
  }
}
