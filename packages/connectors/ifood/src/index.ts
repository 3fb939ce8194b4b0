import { defineConnector, MINUTE_MS, words, type ScheduleDefinition } from '@catraca/connector-kit';
import { close } from './closing/close.js';
import { BRAZIL, today } from './dates.js';
import { discover } from './discover.js';
import { estimateJob } from './estimate.js';
import { gateway } from './gateway.js';
import { grantUpkeep } from './links/grants.js';
import { beginLink, completeLink } from './links/links.js';
import { removeShop } from './links/shops.js';
import { windowsFor } from './plan.js';
import portuguese from './pt-BR.json' with { type: 'json' };
import { readPeriod } from './read-period.js';
import { checkpoint, start } from './read-shop.js';
import { page } from './read-window.js';
import { recordIndex } from './record-index.js';
import { reports } from './reports/index.js';
import { routes } from './routes.js';
import { inputSchema, secretsSchema, settingsSchema } from './settings.js';

const AUTHENTICATION_LIMIT = { kind: 'rolling', limit: 20, window: '1m' } as const;

const SCHEDULES: ScheduleDefinition[] = [
  { name: 'sales', cron: '0 1 * * *', window: '5h', input: { feeds: ['sales'] } },
  { name: 'anticipations', cron: '0 6 * * *', window: '2h', input: { feeds: ['anticipations'] } },
  { name: 'settlements', cron: '0 8 * * 1', window: '4h', input: { feeds: ['settlements'] } },
  // These two have no window, so they give way to the others.
  { name: 'reconciliation', cron: '0 9 * * *', input: { feeds: ['settlements', 'events'] } },
  // After iFood closes the week on Monday.
  { name: 'late-changes', cron: '0 13 * * 2', input: { feeds: ['sales'], days: 45 } },
];

export default defineConnector({
  name: 'ifood',
  label: words('iFood: sales and settlements', 'iFood: vendas e repasses'),
  accounts: { label: words('Shops', 'Lojas'), one: words('Shop', 'Loja') },
  settings: settingsSchema,
  secrets: secretsSchema,
  input: inputSchema,
  urls: ({ baseUrl }) => [baseUrl],
  credential: ({ settings, secrets }) => `${new URL(settings.baseUrl).origin} ${secrets.clientId}`,
  // A shop's unread days must still be read after a change of application.
  source: null,
  limits: [
    { kind: 'rolling', limit: 100, window: '1m' },
    { kind: 'concurrency', limit: 20 },
  ],
  sideBudgets: { token: [AUTHENTICATION_LIMIT], userCode: [AUTHENTICATION_LIMIT] },
  call: { timeoutMs: 30_000 },
  retry: { attempts: 4, baseMs: 5 * MINUTE_MS, maxMs: 20 * MINUTE_MS },
  schedules: SCHEDULES.map((schedule) => ({ ...schedule, timeZone: BRAZIL })),
  callsPerAccount: (input) =>
    input.feeds.flatMap((feed) => windowsFor(feed, input, today(BRAZIL))).length,
  steps: { discover, start, page, close, checkpoint },
  stages: { discovering: words('Finding shops', 'Descobrindo lojas') },
  counts: {
    windows: words('Periods read', 'Períodos lidos'),
    emptyWindows: words('Empty periods', 'Períodos vazios'),
    shortWindows: words('Periods short of iFood’s total', 'Períodos abaixo do total do iFood'),
  },
  kinds: {
    sale: words('Sale', 'Venda'),
    settlement: words('Settlement', 'Repasse'),
    anticipation: words('Anticipation', 'Antecipação'),
    event: words('Financial event', 'Evento financeiro'),
  },
  units: { token: words('logins', 'logins'), userCode: words('link codes', 'códigos de vínculo') },
  index: recordIndex,
  reports,
  actions: [readPeriod, beginLink, completeLink, removeShop, estimateJob],
  upkeep: [grantUpkeep],
  gateway,
  routes,
  portuguese,
});
