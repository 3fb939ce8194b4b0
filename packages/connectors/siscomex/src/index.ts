import { defineConnector, words } from '@catraca/connector-kit';
import { readInvoiceKeys } from '@catraca/connector-kit/fiscal';
import { checkLogin } from './credentials.js';
import { due } from './due-step.js';
import { gateway } from './gateway.js';
import { invoice, settled } from './invoice-step.js';
import { list, part, plan, start } from './plan-steps.js';
import { LOGIN_BUDGET } from './portal.js';
import portuguese from './pt-BR.json' with { type: 'json' };
import { NOTICES } from './records.js';
import { index } from './reports/record-index.js';
import { reports } from './reports/reports.js';
import { routes } from './reports/table-routes.js';
import { inputSchema, PORTAL_ZONE, secretsSchema, settingsSchema } from './settings.js';
import { side } from './side-step.js';

const BY_NUMBER_PRIORITY = 50;

export default defineConnector({
  name: 'siscomex',
  label: words('Siscomex: export declarations', 'Siscomex: declarações de exportação'),
  hint: words(
    'Finds each export invoice’s DU-E, and follows it until it is confirmed.',
    'Encontra a DU-E de cada nota de exportação e a acompanha até a averbação.',
  ),
  accounts: { areUnused: true },
  settings: settingsSchema,
  secrets: secretsSchema,
  input: inputSchema,
  check: checkLogin,
  urls: ({ baseUrl }) => [baseUrl],
  credential: ({ settings, secrets }) =>
    `${new URL(settings.baseUrl).origin} ${settings.user ?? secrets.clientId ?? secrets.certificate}`,
  // The user's list of invoices must outlive a renewed certificate.
  source: null,
  // The portal is said to allow 1,000. Its paths may or may not share that, so here they do.
  limits: [
    { kind: 'calendar', limit: 900, period: 'hour', timeZone: PORTAL_ZONE },
    { kind: 'concurrency', limit: 4 },
  ],
  units: { routine: words('Routine calls', 'Chamadas de rotina') },
  sideBudgets: { [LOGIN_BUDGET]: [{ kind: 'concurrency', limit: 1 }] },
  call: { timeoutMs: 30_000 },
  retry: { attempts: 5, baseMs: 2000, maxMs: 120_000 },
  // Runs that overlapped would pay twice for the same answers.
  queueName: ({ dueNumbers }) => (dueNumbers ? undefined : 'invoices'),
  priority: ({ dueNumbers }) => (dueNumbers ? BY_NUMBER_PRIORITY : 0),
  steps: { start, list, plan, part, invoice, settled, due, side },
  counts: {
    listed: words('Keys in the list', 'Chaves na lista'),
    skipped_rows: words('Rows skipped', 'Linhas ignoradas'),
    skipped_sheets: words('Sheets skipped', 'Abas ignoradas'),
    lookups: words('Invoices looked up', 'Notas consultadas'),
    lookups_saved: words('Look-ups saved', 'Consultas poupadas'),
    no_due: words('Invoices with no DU-E', 'Notas sem DU-E'),
    details: words('DU-Es read', 'DU-Es lidas'),
    side_calls: words('Calls for acts and requirements', 'Consultas de atos e exigências'),
    status_changes: words('Changes of status', 'Mudanças de situação'),
    ...NOTICES,
  },
  kinds: {
    invoice: words('Invoice', 'Nota fiscal'),
    due: words('DU-E'),
    acts: words('Drawback acts', 'Atos concessórios'),
    requirements: words('Requirements', 'Exigências'),
  },
  gateway,
  index,
  reports,
  routes,
  lists: { 'invoice-keys': readInvoiceKeys },
  listColumns: { 'invoice-keys': { invoiceKey: words('Invoice key', 'Chave da nota') } },
  portuguese,
});
