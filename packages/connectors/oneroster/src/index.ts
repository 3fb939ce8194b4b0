import { defineConnector, naturalId, warningsRoute, words } from '@catraca/connector-kit';
import { codes } from './classes/codes.js';
import { classes, list } from './classes/pull.js';
import { announceClass, announceEnrolment, type Enrolment } from './classes/records.js';
import { settle } from './classes/settle.js';
import { confirm, deactivate, reconcile } from './deactivation.js';
import { gateway } from './gateway.js';
import portuguese from './pt-BR.json' with { type: 'json' };
import { page, start } from './pull.js';
import {
  checkLogin,
  inputSchema,
  secretsSchema,
  settingsSchema,
  type Secrets,
  type Settings,
} from './settings.js';
import type { Student } from './student.js';

const warnings = warningsRoute<Settings, Secrets>('oneroster');

export default defineConnector({
  name: 'oneroster',
  label: words('OneRoster: students and classes', 'OneRoster: alunos e turmas'),
  accounts: { areUnused: true },
  stages: {
    fetching: words('Fetching', 'Buscando'),
    reconciling: words('Reconciling', 'Conferindo'),
    classes: words('Fetching classes', 'Buscando turmas'),
  },
  counts: {
    deactivated: words('Deactivated', 'Desativados'),
    enrolmentsEnded: words('Enrolments ended', 'Matrículas encerradas'),
    enrolmentsLeftOut: words('Enrolments left out', 'Matrículas deixadas de fora'),
    listsRefused: words('Lists refused by the server', 'Listas recusadas pelo servidor'),
  },
  warnings: { label: words('Classes and enrolments', 'Turmas e matrículas'), path: warnings.path },
  routes: [warnings],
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
  steps: { start, page, reconcile, confirm, deactivate, classes, list, codes, settle },
  gateway,
  students: {
    kind: 'student',
    roster: ({ baseUrl }) => baseUrl,
    matricula: (it: Student) => it.matricula,
    isActive: (it: Student | Enrolment) => it.active,
    belongings: {
      enrolment: (it: Enrolment) => (it.teacher ? undefined : it.user),
      teacher: () => undefined,
    },
  },
  announce(record) {
    const { id, connection, kind, key, version, time, data } = record;
    if (kind === 'class') return announceClass(record);
    if (kind === 'enrolment') return announceEnrolment(record);
    if (kind !== 'student') return undefined;
    const { matricula, name, email, active } = data as Student;
    const userHash = naturalId(connection, key);
    const entry = { connection, userHash, matricula, name, email, active, version };
    return { type: 'StudentSynced', subject: id, time, data: entry };
  },
});
