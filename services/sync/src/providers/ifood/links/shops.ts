import { byId, clock, notFound } from '@catraca/connector-kit';
import { pageById, toPage, type Page, type PageQuery, type Session } from '@catraca/platform';
import { accountRowId } from '../../../connections/accounts.js';
import { AccountRow } from '../../../connections/connection.entities.js';
import { lockConnectionById } from '../../../connections/find-connection.js';
import { findIfoodConnection } from '../find-connection.js';
import { GrantRow, LinkedShop } from '../tables.js';
import { linkedShopId } from './grants.js';
import type { ShopView } from './link.schemas.js';

export const nameOf = (account: AccountRow | undefined): string | null =>
  typeof account?.fields.name === 'string' ? account.fields.name : null;

export async function listShops(
  session: Session,
  name: string,
  query: PageQuery,
): Promise<Page<ShopView>> {
  const { id: connectionId, credentialId, settings } = await findIfoodConnection(session, name);
  const accounts = await session.manager.find(
    AccountRow,
    pageById<AccountRow>(query, { connectionId }),
  );
  const ids = accounts.map(({ account }) => linkedShopId(credentialId, account));
  const shops = await session.findBy(LinkedShop, 'id', ids);
  const grantIds = shops.map(({ grantId }) => grantId);
  const grants = byId(await session.findBy(GrantRow, 'id', grantIds, ['id', 'refusedToken']));
  const alive = shops.filter(({ grantId }) => grants.get(grantId)?.refusedToken === null);
  const linked = new Set(alive.map(({ merchant }) => merchant));

  return toPage(accounts, query, (row) => {
    const link = linked.has(row.account) ? 'linked' : 'must_relink';
    const isDistributed = settings.authorization === 'distributed';
    return { id: row.account, name: nameOf(row), link: isDistributed ? link : null };
  });
}

/** Its records stay. The keeper removes a grant that this leaves with no shop. */
export async function removeShop(session: Session, name: string, merchant: string): Promise<void> {
  const { id, credentialId } = await findIfoodConnection(session, name);
  await lockConnectionById(session, id);
  const [account] = await session.findBy(AccountRow, 'id', [accountRowId(id, merchant)]);
  const [shop] = await session.findBy(LinkedShop, 'id', [linkedShopId(credentialId, merchant)]);
  if (!account && !shop) throw notFound('shop');
  if (account) await session.delete(AccountRow, [account.id]);
  if (!shop) return;
  await session.delete(LinkedShop, [shop.id]);
  await session.update(GrantRow, [{ id: shop.grantId, dueAt: clock.now() }], ['dueAt']);
}
