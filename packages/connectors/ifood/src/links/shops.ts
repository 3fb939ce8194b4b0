import {
  clock,
  column,
  defineAction,
  notFound,
  words,
  z,
  type ReportContext,
  type Stored,
} from '@catraca/connector-kit';
import { fields } from '../labels.js';
import type { IfoodActionContext, Settings } from '../settings.js';
import { GRANTS, SHOPS } from './grants.js';
import { merchantSchema } from './links.js';

export const SHOP_ID = column('text', 'Shop id', 'Id da loja');
export const SHOP_NAME = column('text', 'Shop', 'Loja');
export const MUST_RELINK = words('Must be linked again', 'Precisa de novo vínculo');

export const shopSchema = merchantSchema
  .extend({
    link: z
      .enum(['linked', 'must_relink'])
      .nullable()
      .describe('Null for a centralised application, of whose shops only a job can tell.'),
  })
  .meta({ id: 'IfoodShop' });

/** The names of a connection's shops, in the order of their ids. */
export async function shopNames(stored: Stored): Promise<Map<string, string | null>> {
  const names = new Map<string, string | null>();
  for await (const { id, name } of stored.accounts())
    names.set(id, typeof name === 'string' ? name : null);
  return names;
}

export async function withLinks(
  { settings, state }: ReportContext<Settings>,
  names: Map<string, string | null>,
): Promise<z.infer<typeof shopSchema>[]> {
  const shops = await state(SHOPS).getMany([...names.keys()]);
  const grants = await state(GRANTS).getMany([...shops.values()].map(({ grantId }) => grantId));
  return [...names].map(([id, name]) => {
    const grant = grants.get(shops.get(id)?.grantId ?? '');
    const link = grant && !grant.refusal ? 'linked' : 'must_relink';
    return { id, name, link: settings.authorization === 'distributed' ? link : null };
  });
}

export const removeShop = defineAction({
  name: 'remove-shop',
  label: words('Stop reading a shop', 'Parar de ler uma loja'),
  roles: ['admin'],
  input: fields({ id: z.string() }, { labels: { id: SHOP_ID.label } }),
  async run(context: IfoodActionContext, { id }) {
    const [shops, grants] = [context.state(SHOPS), context.state(GRANTS)];
    const shop = await shops.get(id);
    if (!shop && !(await shopNames(context.stored)).has(id)) throw notFound('shop');
    const attachments = shop && [
      // Upkeep then removes the grant, if this was its last shop.
      grants.changeOnCommit(shop.grantId, (it) => it && { ...it, dueAt: clock.now() }),
      shops.changeOnCommit(id, () => undefined),
    ];
    await context.commit({ attachments, removedAccounts: [id] });
  },
});
