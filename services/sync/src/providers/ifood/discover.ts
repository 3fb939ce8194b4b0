import { done, type Done } from '@catraca/connector-kit';
import { listMerchants, renewIfOld, type MerchantCursor, type ShopTask } from './api.js';
import { applicationLogin } from './tokens.js';

const LINKED_SHOPS_PER_TASK = 1000;

type Position = MerchantCursor & { after?: string };

async function discoverLinked(task: ShopTask, { page, after }: Position): Promise<Done> {
  const shops = await task.grants.shopsAfter(task, after, LINKED_SHOPS_PER_TASK);
  const params = { page: page + 1, after: shops.at(-1)?.id };
  return done({
    accounts: shops.map(({ merchant, name }) => ({ id: merchant, name })),
    next: shops.length === LINKED_SHOPS_PER_TASK ? [{ step: 'discover', params }] : [],
  });
}

/** A shop that is no longer listed stays an account, so that its loss is reported. */
export async function discover(task: ShopTask, position: Position = { page: 1 }): Promise<Done> {
  if (task.settings.authorization === 'distributed') return discoverLinked(task, position);
  if (position.page === 1) await renewIfOld(task);
  const { merchants, next } = await listMerchants(task, applicationLogin(task), position);
  return done({
    accounts: merchants.map((merchant) => ({ ...merchant })),
    next: next ? [{ step: 'discover', params: next, label: `shops, page ${next.page}` }] : [],
    stage: 'discovering',
  });
}
