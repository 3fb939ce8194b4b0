import { defineConnector, words } from '@catraca/connector-kit';
import { askRoute } from './ask.js';
import { gateway } from './gateway/index.js';
import { gather } from './gather.js';
import { generate } from './generate.js';
import { LONGEST_SLEEP_MS } from './model.js';
import { exportRoute, outlineRoute, passageRoute, unreadRoute } from './presenting/routes.js';
import portuguese from './pt-BR.json' with { type: 'json' };
import {
  checkSecrets,
  endpointOf,
  inputSchema,
  secretsSchema,
  settingsSchema,
} from './settings.js';
import { start } from './start.js';

const QUESTION_PRIORITY = 100;

export default defineConnector({
  name: 'bedrock',
  label: words('Amazon Bedrock: document analysis', 'Amazon Bedrock: análise de documentos'),
  settings: settingsSchema,
  secrets: secretsSchema,
  input: inputSchema,
  check: checkSecrets,
  urls: (settings) => [endpointOf(settings)],
  credential: ({ settings: { endpoint, region }, secrets }) =>
    `bedrock ${endpoint ? new URL(endpoint).origin : ''} ${region} ${secrets.apiKey ?? secrets.accessKeyId}`,
  // A new key must not start a paid analysis again.
  source: null,
  limits: [
    { kind: 'concurrency', limit: 3 },
    { kind: 'rolling', limit: 5, window: '1s' },
    { kind: 'rolling', limit: 200_000, window: '1m', unit: 'tokens' },
  ],
  // The model writes on, and is paid, after its caller has gone.
  call: { timeoutMs: 180_000, arrivesWithinMs: 10_000, holdSlotToDeadline: true },
  longestSleepMs: LONGEST_SLEEP_MS,
  retry: { attempts: 8, baseMs: 1000, maxMs: 60_000 },
  throttleDelays: { baseMs: 2000, maxMs: 60_000 },
  queueName: ({ project, exhaustive }) => (exhaustive ? project : undefined),
  priority: ({ exhaustive }) => (exhaustive ? 0 : QUESTION_PRIORITY),
  steps: { start, generate, gather },
  gateway,
  routes: [askRoute, exportRoute, outlineRoute, passageRoute, unreadRoute],
  questions: { outline: outlineRoute.path, passage: passageRoute.path },
  accounts: { areUnused: true },
  stages: {
    mapping: words('Reading documents', 'Lendo documentos'),
    reducing: words('Merging findings', 'Reunindo achados'),
    summarising: words('Summarising', 'Resumindo'),
    answering: words('Answering', 'Respondendo'),
  },
  kinds: {
    report: words('Report or answer', 'Relatório ou resposta'),
    summary: words('Partial result', 'Resultado parcial'),
  },
  units: { tokens: words('Tokens', 'Tokens') },
  counts: {
    inputTokens: words('Tokens read', 'Tokens lidos'),
    outputTokens: words('Tokens written', 'Tokens escritos'),
    reused: words('Results reused', 'Resultados reaproveitados'),
  },
  downloads: [
    {
      name: 'report',
      label: words('Report', 'Relatório'),
      ending: 'md',
      path: `${exportRoute.path}?format=markdown&inLanguage=:language`,
    },
    {
      name: 'report',
      label: words('Report', 'Relatório'),
      ending: 'xlsx',
      path: `${exportRoute.path}?format=xlsx&inLanguage=:language`,
    },
  ],
  warnings: {
    label: words('Not read by the model', 'Não lido pelo modelo'),
    hint: words(
      'The result says nothing of these parts. Check them yourself.',
      'O resultado não diz nada sobre estas partes. Confira-as você mesmo.',
    ),
    path: unreadRoute.path,
  },
  portuguese,
});
