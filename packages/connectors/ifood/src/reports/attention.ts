import {
  clock,
  column,
  words,
  type Report,
  type ReportContext,
  type ReportLink,
  type ReportNotice,
} from '@catraca/connector-kit';
import { FEED_WORDS } from '../feeds.js';
import { GRANTS } from '../links/grants.js';
import { MUST_RELINK, SHOP_ID, SHOP_NAME, shopNames, withLinks } from '../links/shops.js';
import type { Settings } from '../settings.js';
import { coverageOf } from './coverage.js';
import { coded } from './wording.js';

// The reports that show which shops need a person, each with the button that helps.

const RELINK = { action: 'begin-link', label: words('Link again', 'Vincular de novo') };
const URGENCY = ['must_relink', 'failed', 'late', 'pending', 'read', 'empty'];

const NO_SHOPS = words('No shop is linked yet.', 'Nenhuma loja foi vinculada ainda.');
const READ_AGAIN = words(
  'A shop that has been linked again stays on this list until it is next read.',
  'A loja vinculada de novo continua nesta lista até a próxima leitura.',
);
const USE_THE_PORTAL = words(
  'A shop that must be linked again has to authorise the application in iFood’s portal, and then be read.',
  'A loja que precisa de novo vínculo deve autorizar o aplicativo no portal do iFood, e depois ser lida.',
);

/** Leads from no shop to a link code, and from each code that is out to the owner's answer. */
export async function linkNotices(context: ReportContext<Settings>): Promise<ReportNotice[]> {
  const { settings, state, stored } = context;
  if (settings.authorization !== 'distributed') return [];
  const notices: ReportNotice[] = [];
  for await (const [id, { userCode, dueAt }] of state(GRANTS).list()) {
    if (!userCode || dueAt < clock.now()) continue;
    const text = words(
      `The link code ${userCode} awaits the code that iFood shows the owner.`,
      `O código de vínculo ${userCode} aguarda o código que o iFood mostra ao lojista.`,
    );
    const label = words('Enter the owner’s code', 'Informar o código do lojista');
    notices.push({ text, link: { action: 'complete-link', input: { id }, label } });
  }
  if (notices.length > 0 || (await stored.countAccounts()) > 0) return notices;
  return [{ text: NO_SHOPS, link: { action: 'begin-link' } }];
}

export const shopsReport: Report<Settings> = {
  name: 'shops',
  label: words('Shops', 'Lojas'),
  columns: {
    name: SHOP_NAME,
    link: {
      ...coded('Link', 'Vínculo', {
        linked: words('Linked', 'Vinculada'),
        must_relink: MUST_RELINK,
      }),
      tones: { linked: 'good', must_relink: 'bad' },
    },
    id: SHOP_ID,
  },
  notices: linkNotices,
  async *rows(context) {
    const shops = await withLinks(context, await shopNames(context.stored));
    const isLost = ({ link }: { link: unknown }): boolean => link === 'must_relink';
    for (const shop of shops.sort((a, b) => Number(isLost(b)) - Number(isLost(a)))) {
      const remove = { action: 'remove-shop', input: { id: shop.id } };
      yield { ...shop, $links: isLost(shop) ? [RELINK, remove] : [remove] };
    }
  },
};

export const coverageReport: Report<Settings> = {
  name: 'coverage',
  label: words('Coverage of the shops', 'Cobertura das lojas'),
  takesJob: true,
  timeZone: ({ timeZone }) => timeZone,
  columns: {
    name: SHOP_NAME,
    feed: coded('Feed', 'Dados', FEED_WORDS),
    state: {
      ...coded('State', 'Situação', {
        read: words('Read', 'Lida'),
        empty: words('Nothing in the period', 'Sem movimento no período'),
        pending: words('Pending', 'Pendente'),
        late: words('Late', 'Atrasada'),
        failed: words('Failed', 'Com falha'),
        must_relink: MUST_RELINK,
        undiscovered: words('New shops may be missing', 'Podem faltar lojas novas'),
      }),
      tones: { read: 'good', late: 'warning', failed: 'bad', must_relink: 'bad' },
    },
    cause: column('notice', 'Cause', 'Causa'),
    finishedAt: column('time', 'Read at', 'Lida em'),
    id: SHOP_ID,
    job: column('text', 'Job', 'Tarefa'),
  },
  async notices(context) {
    const feeds = await coverageOf(context, context.job);
    const linking = await linkNotices(context);
    if (feeds.every(({ totals }) => totals.must_relink === 0)) return linking;
    const text = context.settings.authorization === 'distributed' ? READ_AGAIN : USE_THE_PORTAL;
    return [...linking, { text, link: { action: 'read-period' } }];
  },
  async *rows(context) {
    const canRelink = context.settings.authorization === 'distributed';
    const feeds = await coverageOf(context, context.job);
    for (const { feed, job, discoveryFailure: text, code, params } of feeds) {
      if (text) yield { feed, job, state: 'undiscovered', cause: { text, code, params } };
    }
    const rows = feeds.flatMap(({ feed, job, shops }) => shops.map((it) => ({ feed, job, ...it })));
    rows.sort((a, b) => URGENCY.indexOf(a.state) - URGENCY.indexOf(b.state));
    for (const { cause: text, code, params, ...row } of rows) {
      const $links: ReportLink[] = canRelink && row.state === 'must_relink' ? [RELINK] : [];
      yield { ...row, cause: text && { text, code, params }, $links };
    }
  },
};
