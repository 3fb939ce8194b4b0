import type { Account } from '@catraca/connector-kit';
import {
  Allow,
  BodyLimit,
  Caller,
  Database,
  invalidField,
  message,
  notFound,
  pageSchema,
  Problem,
  Replies,
  type Credential,
  type Page,
} from '@catraca/platform';
import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { accountRowId, addGivenAccounts, spelledAsStored } from '../../connections/accounts.js';
import { auditConnection } from '../../connections/audit-connection.js';
import { AccountRow, Connection } from '../../connections/connection.entities.js';
import { lockConnection } from '../../connections/find-connection.js';
import { refuseUnknownConnector, Setups, type Setup } from '../../connections/setups.js';
import { accountSchema } from '../connection.schemas.js';
import {
  accountIdSchema,
  accountQuerySchema,
  accountViewSchema,
  comparedSchema,
  comparisonSchema,
  type AccountQuery,
  type AccountView,
  type Comparison,
} from './account.schemas.js';
import { accountForTrail } from './for-trail.js';
import { compareAccounts, findAccounts, presentAccount } from './read-accounts.js';

function checkedId(setup: Setup, typed: string): string {
  const { connector } = setup;
  refuseUnknownConnector(setup);
  if (connector.accounts?.areUnused) {
    throw new Problem(409, 'takes_no_accounts', 'This connector uses no accounts.');
  }
  const reading = connector.readAccountId?.(typed) ?? { id: typed };
  if ('problem' in reading) throw invalidField('id', reading.problem);
  return reading.id;
}

/** An id may hold slashes and dots, so it is never a part of the path. */
@Controller('connections/:name/accounts')
export class AccountsController {
  constructor(
    private readonly database: Database,
    private readonly setups: Setups,
  ) {}

  @Get()
  @Allow('operator')
  @Replies(200, "List or search a connection's accounts", pageSchema(accountViewSchema))
  async list(
    @Param('name') name: string,
    @Query({ schema: accountQuerySchema }) query: AccountQuery,
  ): Promise<Page<AccountView>> {
    return findAccounts(this.database, await this.setup(name), query);
  }

  @Post()
  @Allow('admin')
  @Replies(200, 'Add an account, or set fields of one that is there', accountViewSchema)
  add(
    @Param('name') name: string,
    @Body({ schema: accountSchema }) { id: typed, ...given }: Account,
    @Caller() caller: Credential,
  ): Promise<AccountView> {
    return this.database.transaction(async (session) => {
      const connection = await lockConnection(session, name);
      const setup = await this.setups.one(session, connection);
      const checked: [Account] = [{ id: checkedId(setup, typed) }];
      const [{ id }] = await spelledAsStored(session, connection.id, setup.connector, checked);
      const [old] = await session.findBy(AccountRow, 'id', [accountRowId(connection.id, id)]);
      // From now on it stays, even if it leaves the list that brought it.
      const { listed, ...fields }: AccountRow['fields'] = { ...old?.fields, ...given };
      await addGivenAccounts(session, connection, [{ ...fields, id }]);
      // A connector that finds its own accounts goes on doing so.
      connection.hasGivenAccounts ||= !setup.connector.steps.discover;
      await session.update(Connection, [connection], ['hasGivenAccounts']);

      const account = presentAccount(setup, { account: id, fields });
      const action = message('account.added', 'Added an account to a connection');
      await auditConnection(session, caller, action, name, accountForTrail(account));
      return account;
    });
  }

  @Delete()
  @Allow('admin')
  @Replies(204, 'Remove an account; its records are kept')
  remove(
    @Param('name') name: string,
    @Query({ schema: accountIdSchema }) { id }: { id: string },
    @Caller() caller: Credential,
  ): Promise<void> {
    return this.database.transaction(async (session) => {
      const setup = await this.setups.one(session, await lockConnection(session, name));
      const [row] = await session.findBy(AccountRow, 'id', [accountRowId(setup.connection.id, id)]);
      if (!row) throw notFound('account');
      const account = presentAccount(setup, row);
      if (account.origin === 'implied') {
        const text = 'The connection was given no accounts, so this is the one that it uses.';
        throw new Problem(409, 'only_default_account', text);
      }
      await session.delete(AccountRow, [row.id]);
      const action = message('account.removed', 'Removed an account from a connection');
      await auditConnection(session, caller, action, name, accountForTrail(account));
    });
  }

  @Post('compare')
  @Allow('admin')
  @BodyLimit(16)
  @Replies(200, 'Say who would come and go if a list replaced the accounts', comparisonSchema)
  async compare(
    @Param('name') name: string,
    @Body({ schema: comparedSchema }) { accounts }: { accounts: Account[] },
  ): Promise<Comparison> {
    const setup = await this.setup(name);
    const given = await this.database.read((session) =>
      spelledAsStored(session, setup.connection.id, setup.connector, accounts),
    );
    return compareAccounts(this.database, setup, given);
  }

  private setup(name: string): Promise<Setup> {
    return this.database.read((session) => this.setups.named(session, name));
  }
}
