import { defineConnector, type Outcome } from '@catraca/connector-kit';
import { readCompanies } from '@catraca/connector-kit/fiscal';
import { plainKey } from './api/client.js';
import type { MonthTask, Scope } from './scope.js';
import {
  checkLogin,
  inputSchema,
  secretsSchema,
  settingsSchema,
  type SiegTask,
} from './settings.js';
import { cancellations } from './steps/cancellations.js';
import { count } from './steps/count.js';
import { page, single } from './steps/documents.js';
import { reconcile } from './steps/reconcile.js';
import { report } from './steps/report.js';
import { start } from './steps/start.js';

/** Two reports and seven queries for cancellations. */
const CALLS_PER_MONTH = 9;

const onMonth =
  <Params>(step: (task: MonthTask, params: Params) => Promise<Outcome>) =>
  (task: SiegTask, params: Params & { scope: Scope }) =>
    step({ ...task, scope: params.scope }, params);

export { readFiscalFile } from './fiscal/fiscal-file.js';
export { MAX_XML_BYTES, UnreadableFile } from './fiscal/xml.js';

export default defineConnector({
  name: 'sieg',
  settings: settingsSchema,
  secrets: secretsSchema,
  input: inputSchema,
  check: checkLogin,
  urls: ({ baseUrl, reportOrigin }) => [baseUrl, reportOrigin],
  credential: ({ settings, secrets }) => `${new URL(settings.baseUrl).origin} ${plainKey(secrets)}`,
  // Months that are still open stay owed under a new key.
  source: null,
  limits: [
    { kind: 'rolling', limit: 30, window: '1m' },
    // Only calls to v1 spend these two.
    { kind: 'rolling', limit: 2, window: '1m', unit: 'pages' },
    { kind: 'rolling', limit: 5, window: '1m', unit: 'counts' },
    { kind: 'concurrency', limit: 8 },
  ],
  // A large report takes minutes.
  call: { timeoutMs: 240_000, arrivesWithinMs: 15_000 },
  // Few and quick: what still fails is a pendency for the next run.
  retry: { attempts: 4, baseMs: 1000, maxMs: 5000 },
  // One run at a time, or two would fetch the same documents and overwrite each other's notes.
  queueName: () => 'archive',
  callsPerAccount: ({ months }) => CALLS_PER_MONTH * (months?.length ?? 1),
  steps: {
    start,
    report: onMonth(report),
    count: onMonth(count),
    page: onMonth(page),
    single: onMonth(single),
    cancellations: onMonth(cancellations),
    reconcile: onMonth(reconcile),
  },
  lists: { companies: readCompanies },
});
