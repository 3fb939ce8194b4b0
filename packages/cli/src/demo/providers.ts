import { join } from 'node:path';
import {
  startBedrock,
  startHttpApi,
  startIfood,
  startOneRoster,
  startSieg,
  startSiscomex,
  type RosterUser,
  type Simulation,
} from '@catraca/simulators';
import { PROJECT } from './contracts.js';

/** A simulator, and what its connection and job add to the simulator's own. */
export interface Provider {
  name: string;
  simulation: Simulation;
  changes?: object;
  input?: object;
  /** Ends the fault that it was started with. */
  recover?: () => void;
}

async function roster(students: RosterUser[]): Promise<Provider> {
  const simulation = await startOneRoster({ students: 0, maxPageSize: 3, callsPerSecond: 1 });
  simulation.users.push(...students);
  return { name: 'student-roster', simulation, input: { mode: 'full' } };
}

/** A second job finds some orders deleted. */
async function orders(): Promise<Provider> {
  const options = { accounts: 60, itemsPerAccount: 100, pageSize: 10, callsPerSecond: 2 };
  return {
    name: 'bookshop-orders',
    simulation: await startHttpApi({ ...options, deletedItems: 2 }),
  };
}

/** Its hour's quota runs out within seconds, so its job waits for the next hour. */
async function exportDeclarations(): Promise<Provider> {
  const limits = [
    { kind: 'calendar', limit: 30, period: 'hour', timeZone: 'America/Sao_Paulo' },
    { kind: 'concurrency', limit: 2 },
  ];
  const simulation = await startSiscomex({ dues: 20 });
  return { name: 'export-declarations', simulation, changes: { limits } };
}

/** Every call about its first company fails, until it recovers. */
async function invoices(dataDir: string): Promise<Provider> {
  const simulation = await startSieg({
    folder: join(dataDir, 'sieg'),
    companies: 40,
    documentsPerCompany: 6,
    failingCompany: 1,
    windowMs: 2000,
    callsPerWindow: 4,
  });
  return {
    name: 'supplier-invoices',
    simulation,
    changes: { retry: { attempts: 1 } },
    recover: () => simulation.vault.failing.clear(),
  };
}

async function sales(): Promise<Provider> {
  const simulation = await startIfood({
    shops: 40,
    salesPerWeek: 10,
    windowMs: 1000,
    dataCalls: 1,
  });
  return { name: 'canteen-sales', simulation, input: simulation.range };
}

async function review(): Promise<Provider> {
  const input = {
    project: PROJECT,
    request: 'Liste os prazos, valores e datas de todos os contratos.',
  };
  return { name: 'contract-review', simulation: await startBedrock({ latencyMs: 12_000 }), input };
}

/** One for each connector, on the loopback address, and slow enough for a job to be watched. */
export function startProviders(students: RosterUser[], dataDir: string): Promise<Provider[]> {
  return Promise.all([
    roster(students),
    orders(),
    exportDeclarations(),
    invoices(dataDir),
    sales(),
    review(),
  ]);
}
