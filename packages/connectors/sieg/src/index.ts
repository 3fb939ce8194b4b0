import {
  defineConnector,
  message,
  words,
  type Message,
  type Outcome,
} from '@catraca/connector-kit';
import { COMPANY_COLUMNS, readCompanies, readTaxId } from '@catraca/connector-kit/fiscal';
import { actions } from './actions.js';
import { copy } from './adoption/copy.js';
import { readFiles, remember } from './adoption/read-files.js';
import { adopted, readFolder } from './adoption/read-folders.js';
import { plainKey } from './api/client.js';
import { discover, rediscovers } from './companies/discover.js';
import { COUNTS } from './counts.js';
import { gateway } from './gateway.js';
import portuguese from './pt-BR.json' with { type: 'json' };
import { companyChangesReport } from './reports/company-changes.js';
import { missingReport } from './reports/missing.js';
import { monthsReport } from './reports/months.js';
import { recordIndex } from './reports/record-index.js';
import type { MonthTask, Scope } from './scope.js';
import { inputSchema, secretsSchema, settingsSchema, type SiegTask } from './settings.js';
import { cancellations } from './steps/cancellations.js';
import { count } from './steps/count.js';
import { page, single } from './steps/documents.js';
import { reconcile } from './steps/reconcile.js';
import { report } from './steps/report.js';
import { start } from './steps/start.js';

/** Two reports and seven queries for cancellations. */
const CALLS_PER_MONTH = 9;

const requiredWith = (field: string): Message =>
  message('sieg_required_with', `is required with ${field}`, { field });

const onMonth =
  <Params>(step: (task: MonthTask, params: Params) => Promise<Outcome>) =>
  (task: SiegTask, params: Params & { scope: Scope }) =>
    step({ ...task, scope: params.scope }, params);

export { readFiscalFile } from './fiscal/fiscal-file.js';
export { MAX_XML_BYTES, UnreadableFile } from './fiscal/xml.js';

export default defineConnector({
  name: 'sieg',
  label: words('SIEG: fiscal documents', 'SIEG: documentos fiscais'),
  accounts: {
    label: words('Companies', 'Empresas'),
    one: words('Company', 'Empresa'),
    hint: words(
      'Each one’s CNPJ or CPF, and its name. These stay, whatever the spreadsheet of companies says.',
      'O CNPJ ou CPF de cada uma, e o nome. Estas ficam, estejam ou não na planilha de empresas.',
    ),
    list: 'companies',
  },
  readAccountId: readTaxId,
  settings: settingsSchema,
  secrets: secretsSchema,
  input: inputSchema,
  check: ({ secrets: { clientId, secretKey } }) => ({
    'secrets.clientId': !clientId && !!secretKey && requiredWith('secretKey'),
    'secrets.secretKey': !secretKey && !!clientId && requiredWith('clientId'),
  }),
  urls: ({ baseUrl, reportOrigin }) => [baseUrl, reportOrigin],
  credential: ({ settings, secrets }) => `${new URL(settings.baseUrl).origin} ${plainKey(secrets)}`,
  // A new API key must not make the connection forget which months are still open.
  source: null,
  limits: [
    { kind: 'rolling', limit: 30, window: '1m' },
    // Only calls to v1 spend these two.
    { kind: 'rolling', limit: 2, window: '1m', unit: 'pages' },
    { kind: 'rolling', limit: 5, window: '1m', unit: 'counts' },
    { kind: 'concurrency', limit: 8 },
  ],
  units: { pages: words('Pages', 'Páginas'), counts: words('Counts', 'Contagens') },
  // A large report takes minutes.
  call: { timeoutMs: 240_000, arrivesWithinMs: 15_000 },
  // Few and quick, since the next run tries every open month again.
  retry: { attempts: 4, baseMs: 1000, maxMs: 5000 },
  // One run at a time, or two would fetch the same documents and overwrite each other's notes.
  queueName: () => 'archive',
  callsPerAccount: ({ months }) => CALLS_PER_MONTH * (months?.length ?? 1),
  rediscovers,
  steps: {
    discover,
    readFolder,
    readFiles,
    remember,
    adopted,
    start,
    copy: onMonth(copy),
    report: onMonth(report),
    count: onMonth(count),
    page: onMonth(page),
    single: onMonth(single),
    cancellations: onMonth(cancellations),
    reconcile: onMonth(reconcile),
  },
  stages: { adopting: words('Reading the existing archive', 'Lendo o arquivo existente') },
  counts: COUNTS,
  kinds: {
    document: words('Document', 'Documento'),
    event: words('Event', 'Evento'),
    month: words('Check of a month', 'Conferência de um mês'),
    found: words('Adopted file', 'Arquivo adotado'),
    'company-change': words('Change of companies', 'Mudança de empresas'),
  },
  gateway,
  index: recordIndex,
  reports: [monthsReport, missingReport, companyChangesReport],
  actions,
  lists: { companies: readCompanies },
  listColumns: { companies: COMPANY_COLUMNS },
  portuguese,
});
