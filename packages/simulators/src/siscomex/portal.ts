import type { z } from 'zod';
import { numbered } from '../formats.js';
import { createServer, listen, type Simulation } from '../simulator.js';
import { makeIdentity, PASSPHRASE, type Identity } from './certificates.js';
import { ClockQuota } from './clock-quota.js';
import {
  makeSimulatedDue,
  moveDue,
  simulatedInvoiceKey,
  type SimulatedDue,
} from './declarations.js';
import { ACCESS_KEY, addGates, Sessions, type Gates } from './gates.js';
import { siscomexOptions, type SiscomexOptions } from './options.js';
import { addDueRoutes, type Portal } from './routes.js';

export interface SiscomexSimulation extends Simulation, Portal, Gates {
  /** The keys on DU-Es, in order, and then those on none. Also served as /invoices.csv. */
  invoiceKeys: string[];
  /** The user's certificate, with `auth: 'certificate'`. */
  user?: Identity;
  /** Settles the acts that were waiting. */
  linkActs(due: SimulatedDue, status?: string): void;
}

/** The connector's own limits fit the real portal. Any other needs limits to match. */
function limitsFor({ limit, windowSeconds }: SiscomexOptions): object {
  if (limit === 1000 && windowSeconds === 3600) return {};
  const window = `${Math.ceil(windowSeconds * 1000)}ms`;
  return {
    limits: [
      { kind: 'rolling', limit: Math.ceil(limit * 0.9), window },
      { kind: 'concurrency', limit: 4 },
    ],
  };
}

export async function startSiscomex(
  given: z.input<typeof siscomexOptions> = {},
): Promise<SiscomexSimulation> {
  const options = siscomexOptions.parse(given);
  const { dues, invoicesPerDue, invoicesWithoutDue, loginIntervalSeconds } = options;
  const [host, user] = await Promise.all(
    (options.auth === 'certificate' ? ['portal', 'user'] : []).map(makeIdentity),
  );
  const tls = host && { key: host.key, cert: host.cert, ca: user?.cert };
  const app = createServer(
    tls && { https: { ...tls, requestCert: true, rejectUnauthorized: false } },
  );

  const invoiceKeys = numbered(dues * invoicesPerDue + invoicesWithoutDue, simulatedInvoiceKey);
  const state: Portal & Gates & { invoiceKeys: string[] } = {
    url: '',
    options,
    invoiceKeys,
    dues: Array.from({ length: dues }, (_, at) =>
      makeSimulatedDue(at + 1, invoiceKeys.slice(at * invoicesPerDue, (at + 1) * invoicesPerDue)),
    ),
    forbidden: new Set(),
    sessions: new Sessions(options),
    quota: new ClockQuota(options),
    calls: [],
  };
  addGates(app, state);
  addDueRoutes(app, state);
  app.get('/invoices.csv', (_, reply) =>
    reply.type('text/csv').send(['Chave de acesso', ...state.invoiceKeys, ''].join('\r\n')),
  );

  const server = await listen(app, options.port);
  const settings = {
    baseUrl: server.url,
    // A list is downloaded with Node's own certificate authorities, which would refuse this certificate.
    ...(host ? { ca: host.cert } : { keysFrom: `${server.url}/invoices.csv` }),
    ...(loginIntervalSeconds !== 60 && { loginIntervalSeconds: loginIntervalSeconds || 0.1 }),
  };
  const secrets = user ? { certificate: user.pfx, passphrase: PASSPHRASE } : ACCESS_KEY;
  return Object.assign(state, server, {
    connection: { connector: 'siscomex', settings, secrets, ...limitsFor(options) },
    user,
    linkActs(due: SimulatedDue, status = 'VINCULADO') {
      due.acts.suspensao = due.acts.suspensao.map((it) =>
        it === 'AGUARDANDO_VINCULO' ? status : it,
      );
      if (options.actsMoveRevision) moveDue(due, {});
    },
  });
}
