import { defineConnector, type Connector } from '@catraca/connector-kit';
import type { Database } from '@catraca/platform';
import { gather, type Plan } from './gather.js';
import { generate, type Order } from './generate.js';
import { LONGEST_SLEEP_MS, type Model } from './model.js';
import { checkSecrets, inputSchema, secretsSchema, settingsSchema } from './settings.js';
import { start } from './start.js';

const QUESTION_PRIORITY = 100;

export function bedrockConnector(database: Database, model: Model): Connector {
  return defineConnector({
    name: 'bedrock',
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
    steps: {
      start: (task) => start(database, task),
      generate: (task, order: Order) => generate({ database, model }, task, order),
      gather: (task, plan: Plan) => gather(model, task, plan),
    },
  });
}
