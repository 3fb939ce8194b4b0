import {
  Allow,
  Caller,
  Database,
  forbidden,
  invalidField,
  message,
  Open,
  Platform,
  Problem,
  Replies,
  type Credential,
} from '@catraca/platform';
import { Body, Controller, Get, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { audit } from '../../audit/audit.js';
import { handOver, signedInSchema, type SignedIn } from '../sessions/hand-over.js';
import { startSession } from '../sessions/start-session.js';
import { revocationsToHold } from '../tokens.js';
import { asSubject, changeUser, lockUser } from '../users/save-users.js';
import { User } from '../users/user.entity.js';
import { typedUsernameField } from '../users/user.schemas.js';
import { newPasswordField, typedPasswordField } from './password-rules.js';
import { Passwords } from './passwords.js';

const attemptSchema = z.strictObject({
  username: typedUsernameField,
  password: typedPasswordField,
});
const changeSchema = z.strictObject({
  currentPassword: typedPasswordField,
  password: newPasswordField,
});

const STRANGER = { id: 'stranger', role: null };

const wrongPassword = (): Problem =>
  new Problem(401, 'wrong_password', 'The username or the password is wrong.');

const notCurrent = (): Problem =>
  invalidField('currentPassword', message('not_current_password', 'is not your present password'));

@Controller()
export class PasswordsController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
    private readonly passwords: Passwords,
  ) {}

  @Get('sign-in/ways')
  @Open()
  @Replies(200, 'Read whether anybody has a password yet', z.object({ password: z.boolean() }))
  async ways(): Promise<{ password: boolean }> {
    const clauses = 'WHERE passwordHash IS NOT NULL LIMIT 1';
    const users = await this.database.read((session) => session.select(User, clauses, [], ['id']));
    return { password: users.length > 0 };
  }

  @Post('sign-in/password')
  @Open()
  @Replies(201, 'Start a session with a username and a password', signedInSchema)
  async signIn(
    @Body({ schema: attemptSchema }) attempt: z.infer<typeof attemptSchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SignedIn> {
    const { request } = reply;
    const [seen] = await this.database.read((it) =>
      it.findBy(User, 'username', [attempt.username]),
    );
    if (!(await this.passwords.isRight(attempt, seen, request)) || !seen) {
      if (seen) this.noteWrongPassword(seen);
      throw wrongPassword();
    }
    const started = await this.database.transaction(async (session) => {
      const [user] = await session.lock(User, [seen.id]);
      // It may have been changed while the hash was worked out.
      if (!user || user.passwordHash !== seen.passwordHash) throw wrongPassword();
      return startSession(session, this.platform, { user }, { way: 'password', request });
    });
    this.passwords.browsers.remember(reply, seen);
    return handOver(reply, started);
  }

  @Post('me/password')
  @Allow('staff', 'operator', 'teacher', 'viewer')
  @Replies(204, 'Change your own password, and end your other sessions')
  async change(
    @Body({ schema: changeSchema }) { currentPassword, password }: z.infer<typeof changeSchema>,
    @Caller() caller: Credential,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    const [seen] = await this.database.read((it) => it.findBy(User, 'id', [caller.userId ?? '']));
    if (!seen) throw forbidden(message('not_a_user', 'Only a user has a password.'));
    const attempt = { username: seen.username, password: currentPassword };
    if (!(await this.passwords.isRight(attempt, seen, reply.request))) throw notCurrent();
    const passwordHash = await this.passwords.hashNew(password, seen, caller.id);
    const changed = await this.database.transaction(async (session) => {
      const user = await lockUser(session, seen.id);
      if (user.passwordHash !== seen.passwordHash) throw notCurrent();
      return changeUser(session, user, { passwordHash }, caller);
    });
    this.passwords.browsers.remember(reply, changed);
    await revocationsToHold();
  }

  /** Not awaited, or the time of the reply would tell that the user exists. */
  private noteWrongPassword(user: User): void {
    const action = message('session.refused', 'Gave a wrong password');
    this.database
      .transaction((session) => audit(session, STRANGER, { action, subject: asSubject(user) }))
      .catch((err: unknown) => this.platform.log.warn({ err }, 'a wrong password went unrecorded'));
  }
}
