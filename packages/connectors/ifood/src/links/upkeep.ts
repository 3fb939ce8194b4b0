import { clock, DAY_MS, type Upkeep } from '@catraca/connector-kit';
import type { IfoodActionContext, Secrets, Settings } from '../settings.js';
import { endsInRelink } from '../tokens.js';
import {
  grantLogin,
  GRANTS,
  linkShops,
  loginName,
  nextRenewal,
  SHOPS,
  VERIFIERS,
  type ShopGrant,
} from './grants.js';

function removeGrant(context: IfoodActionContext, id: string): Promise<void> {
  const attachments = [context.state(GRANTS), context.state(VERIFIERS)].map((entries) =>
    entries.changeOnCommit(id, () => undefined),
  );
  return context.commit({ attachments, removedLogins: [loginName(id)] });
}

/** Renews a grant before iFood ends it for being idle, or removes it if it covers no shop now. */
async function keepAlive(context: IfoodActionContext, id: string, grant: ShopGrant): Promise<void> {
  const links = await context.state(SHOPS).getMany(grant.shops ?? []);
  if (![...links.values()].some(({ grantId }) => grantId === id)) return removeGrant(context, id);
  await context.login(grantLogin(context, id)).catch((error: unknown) => {
    if (!endsInRelink(error)) throw error;
  });
  // If a shop was removed meanwhile, the grant has a new due time and must be looked at again.
  const dueAt = nextRenewal(context);
  await context
    .state(GRANTS)
    .change(id, (it) => (it?.dueAt === grant.dueAt ? { ...it, dueAt } : it));
}

/** A new grant's shops may take a while to appear. It stays due meanwhile, so this runs again. */
async function finishLink(context: IfoodActionContext, id: string, began: number): Promise<void> {
  try {
    const shops = await linkShops(context, id);
    if (shops.length > 0 || clock.now() < began + DAY_MS) return;
  } catch (error) {
    if (!endsInRelink(error)) throw error;
  }
  await removeGrant(context, id);
}

export const grantUpkeep: Upkeep<Settings, Secrets, ShopGrant> = {
  collection: GRANTS,
  // Someone is waiting for a new grant's shops.
  priority: ({ shops }) => (shops ? -10 : 100),
  run: (context, id, grant) =>
    grant.shops ? keepAlive(context, id, grant) : finishLink(context, id, grant.createdAt),
};
