import { DEFAULT_ACCOUNT, naturalId, type Account, type Connector } from '@catraca/connector-kit';
import { idsOf, type Session } from '@catraca/platform';
import { AccountRow, type Connection } from './connection.entities.js';

export const accountRowId = (connectionId: string, account: string): string =>
  naturalId(connectionId, account);

/** Adds accounts or updates their fields. Their circuit breakers stay as they are. */
export async function addAccounts(
  session: Session,
  connectionId: string,
  accounts: Account[],
): Promise<void> {
  const rows = accounts.map(({ id, ...fields }) => ({
    id: accountRowId(connectionId, id),
    connectionId,
    account: id,
    fields,
    failures: 0,
    probeAt: 0,
  }));
  await session.insert(AccountRow, rows, session.dialect.replaceOnConflict(['fields']));
}

/** Gives each account the id under which it was added before, so that other punctuation makes no twin. */
export async function spelledAsStored<Given extends Account[]>(
  session: Session,
  connectionId: string,
  connector: Connector,
  accounts: Given,
): Promise<Given> {
  if (!connector.readAccountId) return accounts;
  const plain = (id: string): string => ({ id, ...connector.readAccountId?.(id) }).id;
  const columns = ['account', 'fields'] as const;
  const rows = await session.findBy(AccountRow, 'connectionId', [connectionId], columns);
  const given = rows.filter(({ fields }) => !fields.listed);
  const stored = new Map(given.map(({ account }) => [plain(account), account]));
  return accounts.map((it) => ({ ...it, id: stored.get(plain(it.id)) ?? it.id })) as Given;
}

/** Adds a person's accounts to the others, in place of the one that stands in for none. */
export async function addGivenAccounts(
  session: Session,
  { id, hasGivenAccounts }: Connection,
  accounts: Account[],
): Promise<void> {
  if (!hasGivenAccounts) await session.delete(AccountRow, [accountRowId(id, DEFAULT_ACCOUNT)]);
  await addAccounts(session, id, accounts);
}

export async function removeAccounts(
  session: Session,
  connectionId: string,
  accounts: string[],
): Promise<void> {
  const ids = accounts.map((account) => accountRowId(connectionId, account));
  if (ids.length > 0) await session.delete(AccountRow, ids);
}

/** With `keepsListed`, those that a connector's own list brought are left for it to remove. */
export async function replaceAccounts(
  session: Session,
  connectionId: string,
  accounts: Account[],
  keepsListed = false,
): Promise<void> {
  const kept = new Set(idsOf(accounts));
  const columns = ['id', 'account', 'fields'] as const;
  const stored = await session.findBy(AccountRow, 'connectionId', [connectionId], columns);
  const gone = stored.filter(
    ({ account, fields }) => !kept.has(account) && !(keepsListed && fields.listed),
  );
  await session.delete(AccountRow, idsOf(gone));
  await addAccounts(session, connectionId, accounts);
}

export function countAccounts(session: Session, connectionId: string): Promise<number> {
  return session.manager.countBy(AccountRow, { connectionId });
}

export function accountsAfter<Chosen extends keyof AccountRow = keyof AccountRow>(
  session: Session,
  connectionId: string,
  after: string,
  limit: number,
  chosen?: Chosen[],
): Promise<NoInfer<Pick<AccountRow, Chosen>>[]> {
  const clauses = 'WHERE connectionId = ? AND account > ? ORDER BY account LIMIT ?';
  return session.select(AccountRow, clauses, [connectionId, after, limit], chosen);
}

export const nameOf = ({ name }: AccountRow['fields'] = {}): string | undefined =>
  typeof name === 'string' ? name : undefined;
