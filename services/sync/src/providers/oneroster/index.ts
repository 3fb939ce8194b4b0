import { defineConnector, naturalId, type Connector, type Done } from '@catraca/connector-kit';
import { ErasedStudents } from '../../records/erasure/erased-students.js';
import { confirm, deactivate, reconcile } from './deactivation.js';
import { page, start } from './pull.js';
import {
  checkLogin,
  inputSchema,
  secretsSchema,
  settingsSchema,
  type RosterTask,
} from './settings.js';
import type { Student } from './student.js';

type RosterStep = (task: RosterTask, params: never) => Promise<Done>;

function without(erased: ErasedStudents, step: RosterStep): RosterStep {
  return async (task, params) => {
    const { records = [], ...outcome } = await step(task, params);
    const unwanted = await erased.among(task.settings.baseUrl, records);
    return { ...outcome, records: records.filter((record) => !unwanted.has(record)) };
  };
}

const make = (erased: ErasedStudents): Connector =>
  defineConnector({
    name: 'oneroster',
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
    steps: {
      start: without(erased, start),
      page: without(erased, page),
      reconcile,
      confirm: without(erased, confirm),
      deactivate,
    },
    announce({ id, connection, key, version, time, data }) {
      const { matricula, name, email, active } = data as Student;
      const userHash = naturalId(connection, key);
      const entry = { connection, userHash, matricula, name, email, active, version };
      return { type: 'StudentSynced', subject: id, time, data: entry };
    },
  });

export const oneroster = { inject: [ErasedStudents], make };
