import {
  Allow,
  Caller,
  Database,
  isoTime,
  Replies,
  ROOT_ID,
  type Credential,
} from '@catraca/platform';
import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import { Token } from './token.entities.js';
import { tokenSchema } from './token.schemas.js';
import { User } from './users/user.entity.js';

const callerSchema = tokenSchema
  .pick({
    id: true,
    role: true,
    name: true,
    kind: true,
    userId: true,
    roomId: true,
    studentId: true,
    methods: true,
    buildings: true,
    connections: true,
    expiresAt: true,
  })
  .extend({
    withheld: z
      .array(z.enum(['personal_data', 'history']))
      .optional()
      .describe("Only for a student who came in by a clerk's link: what that clerk may not see."),
    username: z.string().optional().describe('Only for a user.'),
    hasPassword: z.boolean().optional().describe('Only for a user.'),
  })
  .meta({ id: 'Caller' });

@Controller()
export class MeController {
  constructor(private readonly database: Database) {}

  @Get('me')
  @Allow('staff', 'operator', 'teacher', 'viewer', 'kiosk', 'student', 'gateway')
  @Replies(200, 'Read who is calling', callerSchema)
  async me(@Caller() caller: Credential): Promise<z.infer<typeof callerSchema>> {
    const { id, role, userId = null, roomId = null, studentId = null, methods = null } = caller;
    const { buildings = null, connections = null, expiresAt = null, withheld } = caller;
    const [[token], [user]] = await this.database.read((session) =>
      Promise.all([
        session.findBy(Token, 'id', [id]),
        session.findBy(User, 'id', userId ? [userId] : []),
      ]),
    );
    const name = caller.tokenId === ROOT_ID ? role : (user?.name ?? token?.name ?? role);
    const scope = { userId, roomId, studentId, methods, buildings, connections, withheld };
    const account = user && { username: user.username, hasPassword: user.passwordHash !== null };
    const kind = token?.kind ?? 'token';
    return { id, role, name, kind, ...scope, expiresAt: isoTime(expiresAt), ...account };
  }
}
