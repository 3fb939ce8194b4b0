import { randomUUID } from 'node:crypto';
import { startSiscomex } from '@catraca/simulators';
import { afterTests } from '../support/after-tests.js';

const portals = [];
afterTests(() => Promise.all(portals.splice(0).map((it) => it.close())));

/** A small simulated portal for one test, with a connection to it. */
export async function connectPortal(api, options = {}, { settings = {}, ...fields } = {}) {
  const portal = await startSiscomex({
    dues: 3,
    invoicesPerDue: 1,
    invoicesWithoutDue: 0,
    ...options,
  });
  portals.push(portal);
  const body = {
    ...portal.connection,
    // A port may be used again by a later test, which must not inherit this one's quota.
    settings: {
      ...portal.connection.settings,
      keysFrom: undefined,
      user: randomUUID(),
      ...settings,
    },
    limits: [{ kind: 'concurrency', limit: 4 }],
    retry: { attempts: 2, baseMs: 10, maxMs: 20 },
    ...fields,
  };
  const name = await api.connect(body);
  const { invoiceKeys } = portal;
  return {
    portal,
    name,
    body,
    start: (input = { invoiceKeys }) => api.startJob(name, input),
    run: (input = { invoiceKeys }) => api.runJob(name, input),
    table: (table) => api.lines(`/connections/${name}/siscomex/${table}?format=ndjson`),
    records: (kind) => api.lines(`/connections/${name}/records?kind=${kind}`),
    /** The paths called since the last time that this was asked. */
    takeCalls: () => portal.calls.splice(0).map(({ url }) => url),
  };
}

export const lookup = (key) => `?nota-fiscal=${key}`;
export const detail = ({ number }) => `/numero-da-due/${number}`;
export const requirements = ({ number }) => `/${number}/exigencias-fiscais`;
export const acts = ({ number }, offset = 0, regime = 'suspensao') =>
  `/${number}/drawback/${regime}/atos-concessorios?offset=${offset}&limit=${offset + 49}`;

export const NO_SIDE_CALLS = { settings: { sideCalls: [] } };

export async function edit(api, name, changes) {
  const { version } = await api.read(`/connections/${name}`);
  expect((await api.patch(`/connections/${name}`, version, changes)).status).toBe(200);
}
