import { SignInController } from './sign-in.controller.js';
import { SignInLink, Token } from './token.entities.js';
import { TokensController } from './tokens.controller.js';

/** Who may call: tokens and sign-in links. */
export const people = {
  controllers: [TokensController, SignInController],
  providers: [],
  entities: [Token, SignInLink],
};
