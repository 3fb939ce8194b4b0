import {
  Allow,
  Caller,
  Database,
  listRows,
  message,
  pageSchema,
  Platform,
  Replies,
  Traced,
  type Credential,
  type Page,
  type Trace,
} from '@catraca/platform';
import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { Not } from 'typeorm';
import { audit } from '../audit/audit.js';
import { lockOne } from '../campus/rows.js';
import { lockOwnIssuer, revokeWithIssued } from './issuers.js';
import { tokenDeed } from './token-deed.js';
import { Token } from './token.entities.js';
import {
  issuedTokenSchema,
  newTokenSchema,
  presentToken,
  tokenQuerySchema,
  tokenSchema,
  type IssuedToken,
  type NewToken,
  type TokenQuery,
  type TokenView,
} from './token.schemas.js';
import { issueToken, lockOwner, revocationsToHold } from './tokens.js';

@Controller('tokens')
export class TokensController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
  ) {}

  @Post()
  @Allow('admin')
  @Replies(201, 'Issue a token', issuedTokenSchema)
  issue(
    @Body({ schema: newTokenSchema }) fields: NewToken,
    @Caller() caller: Credential,
  ): Promise<IssuedToken> {
    return this.database.transaction(async (session) => {
      await lockOwner(session, fields);
      const { issuerId } = await lockOwnIssuer(session, caller);
      const { token, ...view } = await issueToken(session, this.platform, fields, {
        // A kiosk or a script must not stop because the person who set it up has left.
        issuerId: fields.role === 'student' ? issuerId : null,
        expiresAt: fields.expiresAt ? Date.parse(fields.expiresAt) : null,
      });
      await audit(
        session,
        caller,
        tokenDeed(message('token.issued', 'Issued a token'), view, view),
      );
      return { ...view, token };
    });
  }

  @Get()
  @Allow('admin')
  @Replies(200, 'List the tokens that were issued', pageSchema(tokenSchema))
  list(@Query({ schema: tokenQuerySchema }) query: TokenQuery): Promise<Page<TokenView>> {
    const { sessions, ...filter } = query;
    const kinds = sessions ? {} : { kind: Not<Token['kind']>('session') };
    return listRows(this.database, Token, { ...filter, ...kinds }, presentToken);
  }

  @Delete(':id')
  @Allow('admin')
  @Replies(204, 'Revoke a token in every service, and the sessions and links that came from it')
  async revoke(
    @Param('id') id: string,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<void> {
    await this.database.traced(trace, async (session) => {
      const token = await lockOne(session, Token, id, 'token');
      await revokeWithIssued(session, [token]);
      if (token.revokedAt !== null && !token.signedOut) return;
      const action =
        token.kind === 'device'
          ? message('device.unpaired', 'Unpaired a device')
          : message('token.revoked', 'Revoked a token');
      await audit(session, caller, tokenDeed(action, token));
    });
    await revocationsToHold();
  }
}
