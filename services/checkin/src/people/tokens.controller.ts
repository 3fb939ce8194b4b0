import {
  Allow,
  Database,
  listRows,
  pageSchema,
  pause,
  Platform,
  Replies,
  REVOCATION_CACHE_MS,
  Traced,
  type Page,
  type Trace,
} from '@catraca/platform';
import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { lockOne } from '../campus/rows.js';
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
import { issueToken, lockOwner, revoke } from './tokens.js';

const TIMER_SLACK_MS = 20;

@Controller('tokens')
export class TokensController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
  ) {}

  @Post()
  @Allow('admin')
  @Replies(201, 'Issue a token', issuedTokenSchema)
  issue(@Body({ schema: newTokenSchema }) fields: NewToken): Promise<IssuedToken> {
    return this.database.transaction(async (session) => {
      await lockOwner(session, fields);
      return issueToken(session, this.platform, fields);
    });
  }

  @Get()
  @Allow('admin')
  @Replies(200, 'List the tokens that were issued', pageSchema(tokenSchema))
  list(@Query({ schema: tokenQuerySchema }) query: TokenQuery): Promise<Page<TokenView>> {
    return listRows(this.database, Token, query, presentToken);
  }

  @Delete(':id')
  @Allow('admin')
  @Replies(204, 'Revoke a token in every service')
  async revoke(@Param('id') id: string, @Traced() trace: Trace): Promise<void> {
    await this.database.traced(trace, async (session) =>
      revoke(session, [await lockOne(session, Token, id, 'token')]),
    );
    // Wait for every replica's cache to expire, so that after the reply all of check-in refuses it.
    await pause(REVOCATION_CACHE_MS + TIMER_SLACK_MS);
  }
}
