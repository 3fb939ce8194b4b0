import { DEFAULT_ACCOUNT, type Account } from '@catraca/connector-kit';
import { folded, wordsOf } from '@catraca/connector-kit/indexing';
import { readPages, toPage, type Database, type Page } from '@catraca/platform';
import { accountsAfter, nameOf } from '../../connections/accounts.js';
import type { AccountRow } from '../../connections/connection.entities.js';
import type { Setup } from '../../connections/setups.js';
import type { AccountQuery, AccountView, Comparison } from './account.schemas.js';

const ROWS_PER_READ = 1000;
const MOST_NAMED = 100;

export function presentAccount(
  { connection, connector }: Setup,
  { account: id, fields }: Pick<AccountRow, 'account' | 'fields'>,
): AccountView {
  const { listed, ...own } = fields;
  // A connector that follows a list marks the accounts that it brings.
  const unmarked = connector.rediscovers ? 'given' : 'found';
  const otherwise = id === DEFAULT_ACCOUNT ? 'implied' : unmarked;
  const unlisted = connection.hasGivenAccounts ? 'given' : otherwise;
  return { id, name: nameOf(own), origin: listed ? 'listed' : unlisted, fields: own };
}

async function* accountsOf(
  database: Database,
  setup: Setup,
  after = '',
): AsyncGenerator<AccountView> {
  const pages = readPages<AccountRow>(
    database,
    (it, last) => accountsAfter(it, setup.connection.id, last?.account ?? after, ROWS_PER_READ),
    ROWS_PER_READ,
  );
  for await (const rows of pages) yield* rows.map((row) => presentAccount(setup, row));
}

export async function findAccounts(
  database: Database,
  setup: Setup,
  { search, limit, cursor = '' }: AccountQuery,
): Promise<Page<AccountView>> {
  const words = wordsOf(search);
  const found: AccountView[] = [];
  const after = Buffer.from(cursor, 'base64url').toString();
  for await (const account of accountsOf(database, setup, after)) {
    const text = folded(`${account.id} ${account.name ?? ''}`);
    if (words.every((word) => text.includes(word)) && found.push(account) > limit) break;
  }
  const cursorOf = ({ id }: AccountView): string => Buffer.from(id).toString('base64url');
  return toPage(found, { limit }, (it) => it, cursorOf);
}

function some(accounts: { id: string; name?: unknown }[]): Comparison['added'] {
  const first = accounts
    .slice(0, MOST_NAMED)
    .map(({ id, name }) => ({ id, name: nameOf({ name }) }));
  return { count: accounts.length, first };
}

/** Who would come and go if these replaced the connection's accounts. */
export async function compareAccounts(
  database: Database,
  setup: Setup,
  accounts: Account[],
): Promise<Comparison> {
  const added = new Map(accounts.map((it) => [it.id, it]));
  const removed: AccountView[] = [];
  let kept = 0;
  for await (const account of accountsOf(database, setup)) {
    if (added.delete(account.id) || account.origin === 'listed') kept += 1;
    else if (account.origin !== 'implied') removed.push(account);
  }
  return { added: some([...added.values()]), removed: some(removed), kept };
}
