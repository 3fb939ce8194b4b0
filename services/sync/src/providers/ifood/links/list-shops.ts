import { clock, HOUR_MS, type LoginRecipe } from '@catraca/connector-kit';
import type { Database } from '@catraca/platform';
import { addAccounts } from '../../../connections/accounts.js';
import type { Connection } from '../../../connections/connection.entities.js';
import { lockConnectionById } from '../../../connections/find-connection.js';
import { listMerchants, type Merchant, type MerchantCursor } from '../api.js';
import type { Settings } from '../settings.js';
import { GrantRow, LinkedShop } from '../tables.js';
import type { Caller, Token } from '../tokens.js';
import { linkedShopId } from './grants.js';

export const keepAliveMs = ({ keepAliveHours }: Settings): number =>
  Math.ceil(keepAliveHours * HOUR_MS);

export async function shopsOf(caller: Caller, login: LoginRecipe<Token>): Promise<Merchant[]> {
  const shops = new Map<string, Merchant>();
  let cursor: MerchantCursor | undefined = { page: 1 };
  while (cursor) {
    const { merchants, next } = await listMerchants(caller, login, cursor);
    for (const merchant of merchants) shops.set(merchant.id, merchant);
    cursor = next;
  }
  return [...shops.values()];
}

/** The grant takes these shops over from any earlier one. */
export function storeShops(
  database: Database,
  connection: Connection,
  { id: grantId, credentialId }: GrantRow,
  shops: Merchant[],
): Promise<void> {
  const dueAt = clock.now() + keepAliveMs(connection.settings as Settings);
  return database.transaction(async (session) => {
    const { hasGivenAccounts } = await lockConnectionById(session, connection.id);
    await session.update(GrantRow, [{ id: grantId, isListed: true, dueAt }], ['isListed', 'dueAt']);
    await session.upsert(
      LinkedShop,
      shops.map(({ id: merchant, name }) => ({
        id: linkedShopId(credentialId, merchant),
        credentialId,
        grantId,
        merchant,
        name,
      })),
    );
    const accounts = hasGivenAccounts ? [] : shops.map((shop) => ({ ...shop }));
    await addAccounts(session, connection.id, accounts);
  });
}
