import {
  clock,
  fail,
  HOUR_MS,
  message,
  type Collection,
  type Grant,
  type LoginRecipe,
} from '@catraca/connector-kit';
import { listMerchants, type Merchant, type MerchantCursor } from '../api.js';
import { errorText } from '../pages.js';
import type { IfoodActionContext, IfoodContext, ShopTask } from '../settings.js';
import {
  applicationLogin,
  askForToken,
  isRefusal,
  mustRelink,
  readToken,
  type Token,
} from '../tokens.js';

/** An owner's authorisation of a distributed application. Its tokens are stored as a login. */
export interface ShopGrant {
  /** Every shop that it has covered, some perhaps removed or linked again since. Unset until listed. */
  shops?: string[];
  /** Set while iFood refuses to renew it. `token` is the refused token's `obtainedAt`. */
  refusal?: { at: number; token?: number };
  createdAt: number;
  dueAt: number;
}

/** By the link's id, as are the verifiers, which iFood asks for with the owner's code. */
export const GRANTS: Collection<ShopGrant> = {
  name: 'grants',
  scope: 'credential',
  dueAt: ({ dueAt }) => dueAt,
};
export const VERIFIERS: Collection<string> = {
  name: 'verifiers',
  scope: 'credential',
  isEncrypted: true,
};
/** The latest grant that covers each shop, by the shop's id. */
export const SHOPS: Collection<{ grantId: string; name: string | null }> = {
  name: 'shops',
  scope: 'credential',
};

/** Long enough that a dead grant's tasks do not spend the token budget, each asking again. */
const BELIEVE_REFUSAL_MS = HOUR_MS;
const LOST = message(
  'ifood_grant_lost',
  'its grant was revoked, has expired, or was renewed by a call whose reply was lost',
);

/** The grant's only refresh token is stored under this name, so it must never change. */
export const loginName = (grantId: string): string => `grant ${grantId}`;

export const nextRenewal = ({ settings }: IfoodContext): number =>
  clock.now() + settings.keepAliveHours * HOUR_MS;

export function updateGrant(
  { state }: IfoodContext,
  id: string,
  fields: Partial<ShopGrant>,
): Promise<unknown> {
  return state(GRANTS).change(id, (grant) => grant && { ...grant, ...fields });
}

/** Nothing may come between iFood's new token and the return, after which the engine stores it. */
async function refresh(context: IfoodContext, id: string, previous: Token): Promise<Grant<Token>> {
  const { refreshToken = '', obtainedAt } = previous;
  const { refusal } = (await context.state(GRANTS).get(id)) ?? {};
  if (refusal?.token === obtainedAt && clock.now() < refusal.at + BELIEVE_REFUSAL_MS) {
    throw mustRelink(LOST);
  }
  if (refusal) await updateGrant(context, id, { refusal: undefined });

  const reply = await askForToken(context, { grantType: 'refresh_token', refreshToken });
  if (!isRefusal(reply)) return readToken(reply, previous);
  if (!/refresh.?token|invalid.grant/i.test(errorText(reply))) {
    const text = `iFood refused to renew the shop's grant with HTTP ${reply.status}`;
    throw fail(message('ifood_renewal_refused', text, { status: reply.status }));
  }
  await updateGrant(context, id, { refusal: { at: clock.now(), token: obtainedAt } });
  throw mustRelink(LOST);
}

/** `first` gets the grant's first token. */
export function grantLogin(
  context: IfoodContext,
  id: string,
  first?: () => Promise<Grant<Token>>,
): LoginRecipe<Token> {
  return {
    name: loginName(id),
    async perform(previous) {
      if (previous) return refresh(context, id, previous);
      if (first) return first();
      throw mustRelink(message('ifood_link_unfinished', 'its owner has not finished linking it'));
    },
  };
}

export async function loginOfShop(task: ShopTask): Promise<LoginRecipe<Token>> {
  if (task.settings.authorization !== 'distributed') return applicationLogin(task);
  const shop = await task.state(SHOPS).get(task.account.id);
  if (!shop) throw mustRelink(message('ifood_no_grant', 'no grant covers it'));
  return grantLogin(task, shop.grantId);
}

/** Asks iFood which shops a grant covers, and stores them. It takes them over from earlier grants. */
export async function linkShops(context: IfoodActionContext, grantId: string): Promise<Merchant[]> {
  const found = new Map<string, Merchant>();
  for (let cursor: MerchantCursor | undefined = { page: 1 }; cursor;) {
    const { merchants, next } = await listMerchants(context, grantLogin(context, grantId), cursor);
    for (const merchant of merchants) found.set(merchant.id, merchant);
    cursor = next;
  }
  const accounts = [...found.values()];
  if (accounts.length === 0) return [];

  const listed = (grant: ShopGrant): ShopGrant => ({
    ...grant,
    shops: [...new Set([...(grant.shops ?? []), ...found.keys()])],
    dueAt: nextRenewal(context),
  });
  const attachments = [
    context.state(GRANTS).changeOnCommit(grantId, (grant) => grant && listed(grant)),
    ...accounts.map(({ id, name }) =>
      context.state(SHOPS).changeOnCommit(id, () => ({ grantId, name })),
    ),
  ];
  await context.commit({ attachments, accounts });
  return accounts;
}
