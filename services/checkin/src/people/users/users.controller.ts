import {
  Allow,
  Caller,
  Database,
  IfMatch,
  listRows,
  notFound,
  pageSchema,
  Replies,
  type Credential,
  type Page,
} from '@catraca/platform';
import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { Passwords } from '../passwords/passwords.js';
import { revocationsToHold } from '../tokens.js';
import { keepingAnAdministrator } from './last-administrator.js';
import { changeUser, createUser, deleteUser, lockUser } from './save-users.js';
import { User } from './user.entity.js';
import {
  newUserSchema,
  presentUser,
  userEditSchema,
  userQuerySchema,
  userSchema,
  type NewUser,
  type UserEdit,
  type UserQuery,
  type UserView,
} from './user.schemas.js';
import { UsernameChanges } from './username-changes.js';

@Controller('users')
export class UsersController {
  constructor(
    private readonly database: Database,
    private readonly passwords: Passwords,
    private readonly usernames: UsernameChanges,
  ) {}

  @Post()
  @Allow('admin')
  @Replies(201, 'Add a user', userSchema)
  async create(
    @Body({ schema: newUserSchema }) { password, ...fields }: NewUser,
    @Caller() caller: Credential,
  ): Promise<UserView> {
    const passwordHash = password && (await this.passwords.hashNew(password, fields, caller.id));
    const user = await this.database.transaction((session) =>
      createUser(session, { ...fields, passwordHash }, caller),
    );
    return presentUser(user);
  }

  @Get()
  @Allow('admin')
  @Replies(200, 'List the users', pageSchema(userSchema))
  list(@Query({ schema: userQuerySchema }) query: UserQuery): Promise<Page<UserView>> {
    return listRows(this.database, User, query, presentUser);
  }

  @Get(':id')
  @Allow('admin')
  @Replies(200, 'Read a user', userSchema)
  async read(@Param('id') id: string): Promise<UserView> {
    const [user] = await this.database.read((session) => session.findBy(User, 'id', [id]));
    if (!user) throw notFound('user');
    return presentUser(user);
  }

  @Patch(':id')
  @Allow('admin')
  @Replies(200, 'Edit a user. A change of access or password ends their sessions', userSchema)
  async edit(
    @Param('id') id: string,
    @IfMatch() version: number,
    @Body({ schema: userEditSchema }) { password, ...fields }: UserEdit,
    @Caller() caller: Credential,
  ): Promise<UserView> {
    const owner = { ...(await this.read(id)), ...fields };
    const passwordHash = password && (await this.passwords.hashNew(password, owner, caller.id));
    const changes = { ...fields, passwordHash };
    const user = await this.database.transaction((session) =>
      keepingAnAdministrator(session, caller, async () => {
        const before = await lockUser(session, id, version);
        const after = await changeUser(session, before, changes, caller);
        await this.usernames.announce(session, before.username, after.username);
        return after;
      }),
    );
    await revocationsToHold();
    return presentUser(user);
  }

  @Delete(':id')
  @Allow('admin')
  @Replies(204, "Delete a user, and end their sessions and the students' tokens that they issued")
  async delete(
    @Param('id') id: string,
    @IfMatch() version: number | undefined,
    @Caller() caller: Credential,
  ): Promise<void> {
    await this.database.transaction((session) =>
      keepingAnAdministrator(session, caller, async () => {
        const user = await lockUser(session, id, version);
        await deleteUser(session, user, caller);
        await this.usernames.announce(session, user.username, null);
      }),
    );
    await revocationsToHold();
  }
}
