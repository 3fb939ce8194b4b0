import { SignInLink } from './sign-in-link.entity.js';
import { SignInLinks } from './sign-in-links.js';
import { SignInController } from './sign-in.controller.js';
import { Token } from './token.entity.js';
import { TokensController } from './tokens.controller.js';
import { Tokens } from './tokens.js';

/** Who may call: tokens and sign-in links. */
export const people = {
  controllers: [TokensController, SignInController],
  providers: [Tokens, SignInLinks],
  entities: [Token, SignInLink],
};
