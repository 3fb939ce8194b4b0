import { defineConnector } from '../connector.js';
import { page, start } from './pages.js';
import { checkAuth, inputSchema, secretsSchema, settingsSchema } from './settings.js';

export const http = defineConnector({
  name: 'http',
  settings: settingsSchema,
  secrets: secretsSchema,
  input: inputSchema,
  check: checkAuth,
  urls: ({ url, auth }) => [url, auth.kind === 'oauth' ? auth.tokenUrl : undefined],
  credential: ({ settings, secrets }) =>
    `${new URL(settings.url).origin} ${secrets.clientId ?? secrets.token ?? ''}`,
  limits: [
    { kind: 'rolling', limit: 10, window: '1s' },
    { kind: 'concurrency', limit: 5 },
  ],
  call: { timeoutMs: 30_000 },
  retry: { attempts: 6, baseMs: 1000, maxMs: 60_000 },
  steps: { start, page },
});
