import { resolve } from 'node:path';
import Fastify from 'fastify';
import type { z } from 'zod';
import { listen, type Simulation, type Simulator } from '../simulator.js';
import { API_KEY, CLIENT, SiegGate } from './gate.js';
import { serveLegacy } from './legacy.js';
import { siegOptions, type SiegOptions } from './options.js';
import { serveV1 } from './v1.js';
import { SiegVault } from './vault.js';

export { makeSiegDocument, makeSiegEvent } from './documents.js';

export interface SiegSimulation extends Simulation {
  vault: SiegVault;
  gate: SiegGate;
}

const currentMonth = (): string =>
  new Date().toLocaleDateString('sv', { timeZone: 'America/Sao_Paulo' }).slice(0, 7);

function connectionTo(
  baseUrl: string,
  vault: SiegVault,
  options: SiegOptions,
): Simulation['connection'] {
  const { api, folder, windowMs, callsPerWindow, pagesPerWindow, countsPerWindow } = options;
  const rule = { kind: 'rolling', window: `${windowMs}ms` };
  return {
    connector: 'sieg',
    settings: {
      baseUrl,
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
}

/** SIEG's vault of an accounting office, behind both generations of its API. */
export async function startSieg(given: z.input<typeof siegOptions> = {}): Promise<SiegSimulation> {
  const options = siegOptions.parse(given);
  const vault = new SiegVault(options, options.month ?? currentMonth());
  const gate = new SiegGate(options);
  const app = Fastify({ forceCloseConnections: true });
  for (const serve of [serveV1, serveLegacy]) {
    // Each in a scope of its own, because they word their errors differently.
    await app.register((scope, _options, ready) => {
      serve(scope, vault, gate, options);
      ready();
    });
  }
  const server = await listen(app, options.port);
  return { ...server, connection: connectionTo(server.url, vault, options), vault, gate };
}

export const siegSimulators: Record<string, Simulator> = {
  sieg: { options: siegOptions, start: startSieg },
};
