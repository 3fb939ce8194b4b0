import { defineConnector } from '@catraca/connector-kit';
import { askRoute } from './ask.js';
import { gather } from './gather.js';
import { generate } from './generate.js';
import { LONGEST_SLEEP_MS } from './model.js';
import portuguese from './pt-BR.json' with { type: 'json' };
import { exportRoute, unreadRoute } from './report-routes.js';
import { checkSecrets, inputSchema, secretsSchema, settingsSchema } from './settings.js';
import { start } from './start.js';

const QUESTION_PRIORITY = 100;

export default defineConnector({
  name: 'bedrock',
  label: { en: 'Amazon Bedrock: document analysis', pt: 'Amazon Bedrock: análise de documentos' },
  settings: settingsSchema,
  secrets: secretsSchema,
  input: inputSchema,
  check: checkSecrets,
  urls: ({ endpoint }) => [endpoint],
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
  routes: [askRoute, exportRoute, unreadRoute],
  stages: {
    mapping: { en: 'Reading documents', pt: 'Lendo documentos' },
    reducing: { en: 'Merging findings', pt: 'Reunindo achados' },
    summarising: { en: 'Summarising', pt: 'Resumindo' },
    answering: { en: 'Answering', pt: 'Respondendo' },
  },
  counts: {
    inputTokens: { en: 'Tokens read', pt: 'Tokens lidos' },
    outputTokens: { en: 'Tokens written', pt: 'Tokens escritos' },
    reused: { en: 'Results reused', pt: 'Resultados reaproveitados' },
  },
  downloads: [
    {
      name: 'report',
      label: { en: 'Report', pt: 'Relatório' },
      ending: 'md',
      path: `${exportRoute.path}?format=markdown`,
    },
  ],
  warnings: {
    label: { en: 'Not read by the model', pt: 'Não lido pelo modelo' },
    hint: {
      en: 'The result says nothing of these parts. Check them yourself.',
      pt: 'O resultado não diz nada sobre estas partes. Confira-as você mesmo.',
    },
    path: unreadRoute.path,
  },
  portuguese,
});
