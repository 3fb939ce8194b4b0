import {
  Allow,
  Background,
  byId,
  Caller,
  Database,
  message,
  pageById,
  pageSchema,
  Replies,
  toPage,
  WEEK_MS,
  type Credential,
  type Page,
} from '@catraca/platform';
import { Body, Controller, Delete, Get, Param, Put, Query } from '@nestjs/common';
import { IsNull, Not, Raw } from 'typeorm';
import { audit } from '../../audit/audit.js';
import { revocationsToHold } from '../tokens.js';
import { User } from '../users/user.entity.js';
import { forgetIdentity, linkByHand, lockIdentity, subjectsOf, type Owner } from './identities.js';
import { Identity } from './identity.entities.js';
import {
  claimsSchema,
  identityQuerySchema,
  identitySchema,
  linkSchema,
  presentClaims,
  presentIdentity,
  type ClaimsView,
  type IdentityQuery,
  type IdentityView,
} from './sign-on.schemas.js';
import { readRules } from './stored-rules.js';

@Controller('single-sign-on/identities')
export class IdentitiesController {
  constructor(
    private readonly database: Database,
    background: Background,
  ) {
    background.prune({ entity: Identity, column: 'unlinkedAt', keepMs: WEEK_MS });
  }

  @Get()
  @Allow('admin')
  @Replies(200, 'List the accounts that tried to sign in', pageSchema(identitySchema))
  list(@Query({ schema: identityQuerySchema }) query: IdentityQuery): Promise<Page<IdentityView>> {
    const q = query.q?.toLowerCase();
    const where = {
      ...(q && { label: Raw((label) => `INSTR(LOWER(${label}), :q) > 0`, { q }) }),
      ...(query.refused && { refusal: Not(IsNull()) }),
    };
    const options = pageById<Identity>(query, where, { newestFirst: true });
    return this.database.read(async (session) => {
      const rows = await session.manager.find(Identity, options);
      const userIds = rows.flatMap(({ userId }) => userId ?? []);
      const users = byId(await session.findBy(User, 'id', userIds, ['id', 'username']));
      return toPage(rows, query, (it) =>
        presentIdentity(it, users.get(it.userId ?? '')?.username ?? null),
      );
    });
  }

  @Get(':id/claims')
  @Allow('admin')
  @Replies(200, "Read an account's claims, as last received", claimsSchema)
  claims(@Param('id') id: string, @Caller() caller: Credential): Promise<ClaimsView> {
    return this.database.transaction(async (session) => {
      const { claims, studentId } = await lockIdentity(session, id);
      const action = message('identity.read', "Read a student's single sign-on claims");
      const subjects = await subjectsOf(session, { studentId });
      await audit(
        session,
        caller,
        subjects.map((subject) => ({ action, subject })),
      );
      return presentClaims(claims, (await readRules(session)).rules);
    });
  }

  @Put(':id/link')
  @Allow('admin')
  @Replies(204, 'Link an account to a user or a student, in place of the one that they had')
  async link(
    @Param('id') id: string,
    @Body({ schema: linkSchema }) owner: Owner,
    @Caller() caller: Credential,
  ): Promise<void> {
    await this.database.transaction((session) => linkByHand(session, id, owner, caller));
    await revocationsToHold();
  }

  @Delete(':id')
  @Allow('admin')
  @Replies(204, "Forget an account's link and claims, and end its sessions")
  async forget(@Param('id') id: string, @Caller() caller: Credential): Promise<void> {
    await this.database.transaction(async (session) =>
      forgetIdentity(session, await lockIdentity(session, id), caller),
    );
    await revocationsToHold();
  }
}
