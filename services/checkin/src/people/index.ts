import { DevicesController } from './devices.controller.js';
import { MeController } from './me.controller.js';
import { PasswordLinksController } from './passwords/password-links.controller.js';
import { PasswordsController } from './passwords/passwords.controller.js';
import { Passwords } from './passwords/passwords.js';
import { SessionsController } from './sessions/sessions.controller.js';
import { SignInController } from './sign-in.controller.js';
import { IdentitiesController } from './single-sign-on/identities.controller.js';
import { Identity, StoredRules } from './single-sign-on/identity.entities.js';
import { SignOnProvider } from './single-sign-on/provider.js';
import { SignOnSetupController } from './single-sign-on/setup.controller.js';
import { SignOnController } from './single-sign-on/sign-on.controller.js';
import { SignInLink, Token } from './token.entities.js';
import { TokensController } from './tokens.controller.js';
import { DeletedUser, PasswordLink, User } from './users/user.entity.js';
import { UsernameChanges } from './users/username-changes.js';
import { UsersController } from './users/users.controller.js';

/** Who may call: users, their sessions, devices, tokens and sign-in links. */
export const people = {
  controllers: [
    TokensController,
    SignInController,
    MeController,
    UsersController,
    PasswordsController,
    PasswordLinksController,
    SessionsController,
    DevicesController,
    SignOnController,
    SignOnSetupController,
    IdentitiesController,
  ],
  providers: [Passwords, SignOnProvider, UsernameChanges],
  entities: [Token, SignInLink, User, DeletedUser, PasswordLink, Identity, StoredRules],
};
