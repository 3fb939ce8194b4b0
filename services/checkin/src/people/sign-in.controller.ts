import {
  Allow,
  Background,
  Caller,
  clock,
  Database,
  DAY_MS,
  forbidden,
  HOUR_MS,
  isoTime,
  message,
  Platform,
  Replies,
  SignInLinkId,
  TakesSignInCode,
  timeField,
  WEEK_MS,
  type Credential,
  type Role,
  type Session,
} from '@catraca/platform';
import { Body, Controller, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { audit } from '../audit/audit.js';
import { Room } from '../campus/rooms/room.entity.js';
import { Student } from '../campus/students/student.entity.js';
import { issuerIdOf, linkExpired, lockIssuer, lockOwnIssuer } from './issuers.js';
import { handOver } from './sessions/hand-over.js';
import { endReplacedSession, startSession } from './sessions/start-session.js';
import { tokenDeed } from './token-deed.js';
import { SignInLink, type Grant, type Token, type Withheld } from './token.entities.js';
import { issuedTokenSchema, requireScope, tokenFields, type IssuedToken } from './token.schemas.js';
import { grantOf, issueToken, lockOwner } from './tokens.js';

/** The links that give a token for good. A viewer's is for a corridor sign. The others give a session. */
const LASTING_KINDS: Partial<Record<Role, Token['kind']>> = {
  kiosk: 'device',
  viewer: 'device',
  gateway: 'token',
};

const newLinkSchema = z
  .strictObject({
    ...tokenFields,
    name: tokenFields.name
      .optional()
      .describe("By default the student's, the room's or the role's."),
    validForSeconds: z
      .int()
      .min(1)
      .max(WEEK_MS / 1000)
      .optional()
      .describe('By default a day for a student, and an hour for the others.'),
  })
  .superRefine(requireScope)
  .meta({ id: 'NewSignInLink' });
type NewLink = z.infer<typeof newLinkSchema>;

const issuedLinkSchema = z
  .object({
    code: z.string().describe("Shown once. The console's link is /#/sign-in/CODE."),
    expiresAt: timeField,
  })
  .meta({ id: 'SignInLink' });
type IssuedLink = z.infer<typeof issuedLinkSchema>;

/** A clerk could open a student's link themselves, so it shows no more than they may see. */
function withheldFrom({ role, buildings }: Credential): Withheld[] | null {
  if (role === 'admin') return null;
  return buildings ? ['personal_data', 'history'] : ['personal_data'];
}

/** Deletes a link that is still good, and returns it with the issuer that its token depends on. */
async function takeLink(
  session: Session,
  id: string,
): Promise<{ grant: Grant; issuerId: string | null }> {
  const [seen] = await session.findBy(SignInLink, 'id', [id]);
  if (!seen) throw linkExpired();
  // Deleting a student or disabling a clerk locks them and then the links, so this keeps to that order.
  if (seen.studentId) await session.lock(Student, [seen.studentId]);
  if (seen.roomId && (await session.lock(Room, [seen.roomId])).length === 0) throw linkExpired();
  const issuer = await lockIssuer(session, seen.issuerId);
  const [link] = await session.lock(SignInLink, [id]);
  if (!issuer || !link || link.expiresAt <= clock.now()) throw linkExpired();
  await session.delete(SignInLink, [id]);
  return { grant: link, ...issuer };
}

@Controller()
export class SignInController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
    background: Background,
  ) {
    background.prune({ entity: SignInLink, column: 'expiresAt', keepMs: 0 });
  }

  @Post('sign-in-links')
  @Allow('staff')
  @Replies(201, 'Make a link that signs someone in once', issuedLinkSchema)
  async issue(
    @Body({ schema: newLinkSchema }) fields: NewLink,
    @Caller() caller: Credential,
  ): Promise<IssuedLink> {
    const { role, validForSeconds } = fields;
    if (caller.role !== 'admin' && role !== 'student') {
      throw forbidden(
        message('only_student_links', 'A staff token makes links only for students.'),
      );
    }
    const usualMs = role === 'student' ? DAY_MS : HOUR_MS;
    const expiresAt = clock.now() + (validForSeconds ? validForSeconds * 1000 : usualMs);
    const { id, code } = this.platform.signInCodes.create();
    await this.database.transaction(async (session) => {
      const owner = await lockOwner(session, fields);
      const grant = grantOf({ ...fields, name: fields.name ?? owner ?? role });
      await lockOwnIssuer(session, caller);
      const terms = { withheld: withheldFrom(caller), issuerId: issuerIdOf(caller), expiresAt };
      await session.insert(SignInLink, [{ id, ...grant, ...terms }]);
      const action = message('link.made', 'Made a sign-in link');
      await audit(session, caller, tokenDeed(action, grant, grant));
    });
    return { code, expiresAt: isoTime(expiresAt) };
  }

  @Post('sign-in')
  @TakesSignInCode()
  @Replies(
    201,
    "Exchange a link's code, sent as the Bearer token, for a person's session or a device's token",
    issuedTokenSchema,
  )
  async signIn(
    @SignInLinkId() id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<IssuedToken> {
    const { request } = reply;
    const issued = await this.database.transaction(async (session) => {
      const { grant, issuerId } = await takeLink(session, id);
      const kind = LASTING_KINDS[grant.role];
      if (!kind)
        return startSession(session, this.platform, { grant }, { way: 'link', request, issuerId });
      await endReplacedSession(session, this.platform, request);
      const { token, ...view } = await issueToken(session, this.platform, grant, { kind });
      const action = message('device.paired', 'Paired a device');
      await audit(session, { id: view.id, role: view.role }, tokenDeed(action, view, view));
      return { ...view, token };
    });
    if (issued.kind === 'session') handOver(reply, issued);
    return issued;
  }
}
