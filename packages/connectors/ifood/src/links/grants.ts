import {
  clock,
  DAY_MS,
  fail,
  HOUR_MS,
  isRefusal,
  message,
  type Collection,
  type Grant,
  type LoginRecipe,
  type Upkeep,
} from '@catraca/connector-kit';
import {
  applicationLogin,
  askForToken,
  endsInRelink,
  listMerchants,
  mustRelink,
  readToken,
  type Merchant,
  type MerchantCursor,
  type Token,
} from '../api.js';
import { errorText } from '../pages.js';
import type { IfoodActionContext, IfoodContext, Secrets, Settings, ShopTask } from '../settings.js';

/** An owner's authorisation of a distributed application. Its tokens are stored as a login. */
export interface ShopGrant {
  /** Every shop that it has covered, some perhaps removed or linked again since. Unset until listed. */
  shops?: string[];
  /** Set while iFood refuses to renew it. `token` is the refused token's `obtainedAt`. */
  refusal?: { at: number; token?: number };
  /** The code that the owner was given, until theirs has come back. */
  userCode?: string;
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
const loginName = (grantId: string): string => `grant ${grantId}`;

const nextRenewal = ({ settings }: IfoodContext): number =>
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
