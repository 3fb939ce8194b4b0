import {
  Allow,
  Caller,
  Replies,
  SignInLinkId,
  TakesSignInCode,
  type Credential,
} from '@catraca/platform';
import { Body, Controller, Get, Post } from '@nestjs/common';
import { SignInLinks } from './sign-in-links.js';
import {
  callerSchema,
  issuedLinkSchema,
  newLinkSchema,
  type CallerView,
  type IssuedLink,
  type NewLink,
} from './sign-in.schemas.js';
import { issuedTokenSchema, type IssuedToken } from './token.schemas.js';
import { Tokens } from './tokens.js';

@Controller()
export class SignInController {
  constructor(
    private readonly links: SignInLinks,
    private readonly tokens: Tokens,
  ) {}

  @Post('sign-in-links')
  @Allow('staff')
  @Replies(201, 'Make a link that signs someone in once', issuedLinkSchema)
  issue(
    @Body({ schema: newLinkSchema }) fields: NewLink,
    @Caller() caller: Credential,
  ): Promise<IssuedLink> {
    return this.links.issue(fields, caller);
  }

  @Post('sign-in')
  @TakesSignInCode()
  @Replies(201, "Exchange a link's code, sent as the Bearer token, for a token", issuedTokenSchema)
  async signIn(@SignInLinkId() id: string): Promise<IssuedToken> {
    return this.tokens.reveal(await this.links.redeem(id));
  }

  @Get('me')
  @Allow('staff', 'viewer', 'kiosk', 'student')
  @Replies(200, 'Read who is calling', callerSchema)
  async me(@Caller() { id, role, roomId, studentId, methods }: Credential): Promise<CallerView> {
    const name = (await this.tokens.nameOf(id)) ?? role;
    return {
      id,
      role,
      name,
      roomId: roomId ?? null,
      studentId: studentId ?? null,
      methods: methods ?? null,
    };
  }
}
