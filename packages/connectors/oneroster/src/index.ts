import { defineConnector, naturalId, words } from '@catraca/connector-kit';
import { confirm, deactivate, reconcile } from './deactivation.js';
import { gateway } from './gateway.js';
import portuguese from './pt-BR.json' with { type: 'json' };
import { page, start } from './pull.js';
import { checkLogin, inputSchema, secretsSchema, settingsSchema } from './settings.js';
import type { Student } from './student.js';

export default defineConnector({
  name: 'oneroster',
  label: words('OneRoster: students', 'OneRoster: alunos'),
  stages: {
    fetching: words('Fetching', 'Buscando'),
    reconciling: words('Reconciling', 'Conferindo'),
  },
  counts: { deactivated: words('Deactivated', 'Desativados') },
  portuguese,
  settings: settingsSchema,
  secrets: secretsSchema,
  input: inputSchema,
  check: checkLogin,
  urls: ({ baseUrl, tokenUrl }) => [baseUrl, tokenUrl],
  credential: ({ settings, secrets }) =>
    `${new URL(settings.baseUrl).origin} ${secrets.token ?? secrets.clientId}`,
  limits: [
    { kind: 'rolling', limit: 100, window: '1m' },
    { kind: 'concurrency', limit: 4 },
  ],
  call: { timeoutMs: 60_000 },
  retry: { attempts: 8, baseMs: 1000, maxMs: 60_000 },
  // One pull at a time, or each would take the other's students for absent or stale.
  queueName: () => 'roster',
  steps: { start, page, reconcile, confirm, deactivate },
  gateway,
  students: {
    kind: 'student',
    roster: ({ baseUrl }) => baseUrl,
    matricula: (it: Student) => it.matricula,
    isActive: (it: Student) => it.active,
  },
  announce({ id, connection, key, version, time, data }) {
    const { matricula, name, email, active } = data as Student;
    const userHash = naturalId(connection, key);
    const entry = { connection, userHash, matricula, name, email, active, version };
    return { type: 'StudentSynced', subject: id, time, data: entry };
  },
});
