import { resolve } from 'node:path';
import type { z } from 'zod';
import { createServer, listen, type Simulation } from '../simulator.js';
import { API_KEY, CLIENT, SiegGate } from './gate.js';
import { serveLegacy } from './legacy.js';
import { siegOptions } from './options.js';
import { serveV1 } from './v1.js';
import { SiegVault } from './vault.js';

export interface SiegSimulation extends Simulation {
  vault: SiegVault;
  gate: SiegGate;
}

const currentMonth = (): string =>
  new Date().toLocaleDateString('sv', { timeZone: 'America/Sao_Paulo' }).slice(0, 7);

/** SIEG's vault of an accounting office, behind both generations of its API. */
export async function startSieg(given: z.input<typeof siegOptions> = {}): Promise<SiegSimulation> {
  const options = siegOptions.parse(given);
  const vault = new SiegVault(options, options.month ?? currentMonth());
  const gate = new SiegGate(options);
  const app = createServer();
  for (const serve of [serveV1, serveLegacy]) {
    // Each in a scope of its own, because they word their errors differently.
    await app.register((scope) => Promise.resolve(serve(scope, vault, gate)));
  }
  const server = await listen(app, options.port);
  const { api, folder, windowMs, callsPerWindow, pagesPerWindow, countsPerWindow } = options;
  const rule = { kind: 'rolling', window: `${windowMs}ms` };
  const connection = {
    connector: 'sieg',
    settings: {
      baseUrl: server.url,
      api,
      archiveDir: resolve(folder, 'archive'),
      importDir: resolve(folder, 'import'),
      cancelledDir: resolve(folder, 'cancelled'),
    },
    secrets:
      api === 'v1' ? { apiKey: API_KEY, ...CLIENT } : { apiKey: encodeURIComponent(API_KEY) },
    accounts: vault.companies,
    limits: [
      { ...rule, limit: callsPerWindow },
      { ...rule, limit: pagesPerWindow, unit: 'pages' },
      { ...rule, limit: countsPerWindow, unit: 'counts' },
    ],
  };
  return { ...server, connection, vault, gate };
}
