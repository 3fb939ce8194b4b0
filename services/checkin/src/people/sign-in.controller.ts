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
  Problem,
  Replies,
  Revocation,
  SignInLinkId,
  TakesSignInCode,
  timeField,
  WEEK_MS,
  type Credential,
  type Session,
} from '@catraca/platform';
import { Body, Controller, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { Room } from '../campus/rooms/room.entity.js';
import { Student } from '../campus/students/student.entity.js';
import { SignInLink, Token } from './token.entities.js';
import {
  issuedTokenSchema,
  requireScope,
  tokenFields,
  tokenSchema,
  type IssuedToken,
} from './token.schemas.js';
import { grantOf, issueToken, lockOwner } from './tokens.js';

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

const callerSchema = tokenSchema
  .pick({
    id: true,
    role: true,
    name: true,
    roomId: true,
    studentId: true,
    methods: true,
    buildings: true,
    connections: true,
  })
  .meta({ id: 'Caller' });
type CallerView = z.infer<typeof callerSchema>;

/** Deletes the link, and returns it if it was still good. */
async function takeLink(session: Session, id: string): Promise<SignInLink | undefined> {
  const [seen] = await session.findBy(SignInLink, 'id', [id]);
  if (!seen) return undefined;
  // A student's deletion locks the student and then the links, so this keeps to that order.
  if (seen.studentId) await session.lock(Student, [seen.studentId]);
  if (seen.roomId && (await session.lock(Room, [seen.roomId])).length === 0) return undefined;
  const [link] = await session.lock(SignInLink, [id]);
  if (!link) return undefined;
  await session.delete(SignInLink, [id]);
  const [revocation] = await session.findBy(Revocation, 'id', [link.issuerId]);
  return revocation || link.expiresAt <= clock.now() ? undefined : link;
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
      await session.insert(SignInLink, [{ id, ...grant, issuerId: caller.id, expiresAt }]);
    });
    return { code, expiresAt: isoTime(expiresAt) };
  }

  @Post('sign-in')
  @TakesSignInCode()
  @Replies(201, "Exchange a link's code, sent as the Bearer token, for a token", issuedTokenSchema)
  async signIn(@SignInLinkId() id: string): Promise<IssuedToken> {
    const token = await this.database.transaction(async (session) => {
      const link = await takeLink(session, id);
      return link && issueToken(session, this.platform, link);
    });
    if (token) return token;
    const said = message(
      'link_expired',
      'This link was used, has expired or was withdrawn. Ask for a new one.',
    );
    throw new Problem(401, 'link_expired', said, { headers: { 'www-authenticate': 'Bearer' } });
  }

  @Get('me')
  @Allow('staff', 'operator', 'teacher', 'viewer', 'kiosk', 'student', 'gateway')
  @Replies(200, 'Read who is calling', callerSchema)
  async me(@Caller() caller: Credential): Promise<CallerView> {
    const { id, role, roomId = null, studentId = null, methods = null } = caller;
    const { buildings = null, connections = null } = caller;
    const [token] = await this.database.read((session) => session.findBy(Token, 'id', [id]));
    return {
      id,
      role,
      name: token?.name ?? role,
      roomId,
      studentId,
      methods,
      buildings,
      connections,
    };
  }
}
