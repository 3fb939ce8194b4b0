import { defineConnector, words } from '@catraca/connector-kit';
import { check } from './check.js';
import { keepWatermark, unchangedParents } from './completion.js';
import { gateway } from './gateway.js';
import { preview } from './preview.js';
import portuguese from './pt-BR.json' with { type: 'json' };
import { inputSchema, secretsSchema, settingsSchema, type Settings } from './settings.js';
import { list, page, start, unread } from './steps.js';
import { streamsOf } from './streams.js';

const originOf = (settings: Settings): string => new URL(streamsOf(settings)[0]?.url ?? '').origin;
const tokenUrlOf = ({ auth }: Settings): string | undefined =>
  auth.kind === 'oauth' ? auth.tokenUrl : undefined;

export default defineConnector({
  name: 'http',
  label: words('Any REST API', 'Qualquer API REST'),
  settings: settingsSchema,
  secrets: secretsSchema,
  input: inputSchema,
  check,
  urls: (settings) => [...streamsOf(settings).map(({ url }) => url), tokenUrlOf(settings)],
  credential: ({ settings, secrets }) =>
    `${originOf(settings)} ${secrets.clientId ?? secrets.username ?? secrets.token ?? ''}`,
  // One client may stand for many users, and for both a sandbox and the real thing.
  source: ({ settings, secrets }) =>
    JSON.stringify([originOf(settings), tokenUrlOf(settings), Object.entries(secrets).sort()]),
  limits: [
    { kind: 'rolling', limit: 10, window: '1s' },
    { kind: 'concurrency', limit: 5 },
  ],
  call: { timeoutMs: 30_000 },
  retry: { attempts: 6, baseMs: 1000, maxMs: 60_000 },
  steps: { start, list, page, unread, unchangedParents, keepWatermark },
  tracksDeletions: true,
  preview,
  gateway,
  portuguese,
});
