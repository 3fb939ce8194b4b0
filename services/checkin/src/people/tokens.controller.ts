import {
  Allow,
  pageSchema,
  Replies,
  toPage,
  Traced,
  type Page,
  type Trace,
} from '@catraca/platform';
import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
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
import { Tokens } from './tokens.js';

@Controller('tokens')
export class TokensController {
  constructor(private readonly tokens: Tokens) {}

  @Post()
  @Allow('admin')
  @Replies(201, 'Issue a token', issuedTokenSchema)
  async issue(@Body({ schema: newTokenSchema }) fields: NewToken): Promise<IssuedToken> {
    return this.tokens.reveal(await this.tokens.issue(fields));
  }

  @Get()
  @Allow('admin')
  @Replies(200, 'List the tokens that were issued', pageSchema(tokenSchema))
  async list(@Query({ schema: tokenQuerySchema }) query: TokenQuery): Promise<Page<TokenView>> {
    return toPage(await this.tokens.list(query), query, presentToken);
  }

  @Delete(':id')
  @Allow('admin')
  @Replies(204, 'Revoke a token in every service')
  revoke(@Param('id') id: string, @Traced() trace: Trace): Promise<void> {
    return this.tokens.revoke(id, trace);
  }
}
