import { done, message, type Account, type Done } from '@catraca/connector-kit';
import { applicationLogin, listMerchants, renewIfOld, type MerchantCursor } from './api.js';
import { SHOPS } from './links/grants.js';
import type { ShopTask } from './settings.js';

const LINKED_SHOPS_PER_TASK = 1000;

type Position = MerchantCursor & { afterShop?: string };

async function discoverLinked({ state }: ShopTask, { afterShop }: Position): Promise<Done> {
  const accounts: Account[] = [];
  for await (const [id, { name }] of state(SHOPS).list(afterShop)) {
    if (accounts.push({ id, name }) < LINKED_SHOPS_PER_TASK) continue;
    return done({ accounts, next: [{ step: 'discover', params: { page: 1, afterShop: id } }] });
  }
  return done({ accounts });
}

/** A shop that is no longer listed stays an account, so that its loss is reported. */
export async function discover(task: ShopTask, position: Position = { page: 1 }): Promise<Done> {
  if (task.settings.authorization === 'distributed') return discoverLinked(task, position);
  if (position.page === 1) await renewIfOld(task);
  const { merchants, next } = await listMerchants(task, applicationLogin(task), position);
  const page = position.page + 1;
  const label = message('ifood_shops_page', `shops, page ${page}`, { page });
  return done({
    accounts: merchants,
    next: next ? [{ step: 'discover', params: next, label }] : [],
    stage: 'discovering',
  });
}
