import { defineConnector } from '@catraca/connector-kit';
import { readInvoiceKeys } from '@catraca/connector-kit/fiscal';
import { due } from './due-step.js';
import { invoice, settled } from './invoice-step.js';
import { LOGIN_BUDGET } from './login.js';
import { list, part, plan, start } from './plan-steps.js';
import portuguese from './pt-BR.json' with { type: 'json' };
import { reports } from './reports/reports.js';
import { routes } from './routes.js';
import { checkLogin, inputSchema, secretsSchema, settingsSchema } from './settings.js';
import { side } from './side-step.js';

const BY_NUMBER_PRIORITY = 50;

export default defineConnector({
  name: 'siscomex',
  settings: settingsSchema,
  secrets: secretsSchema,
  input: inputSchema,
  check: checkLogin,
  urls: ({ baseUrl }) => [baseUrl],
  credential: ({ settings, secrets }) =>
    `${new URL(settings.baseUrl).origin} ${settings.user ?? secrets.clientId ?? secrets.certificate}`,
  // The user's list of invoices must outlive a renewed certificate.
  source: null,
  // The portal is said to allow 1,000. Whether its paths count apart is not known, so here they do not.
  limits: [
    { kind: 'calendar', limit: 900, period: 'hour', timeZone: 'America/Sao_Paulo' },
    { kind: 'concurrency', limit: 4 },
  ],
  sideBudgets: { [LOGIN_BUDGET]: [{ kind: 'concurrency', limit: 1 }] },
  call: { timeoutMs: 30_000 },
  retry: { attempts: 5, baseMs: 2000, maxMs: 120_000 },
  // Runs that overlapped would pay twice for the same answers.
  queueName: ({ dueNumbers }) => (dueNumbers ? undefined : 'invoices'),
  priority: ({ dueNumbers }) => (dueNumbers ? BY_NUMBER_PRIORITY : 0),
  steps: { start, list, plan, part, invoice, settled, due, side },
  reports,
  routes,
  lists: { 'invoice-keys': readInvoiceKeys },
  portuguese,
});
