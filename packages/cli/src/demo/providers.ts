import { join } from 'node:path';
import type { NewConnection, NewJob } from '@catraca/api-client';
import { pause } from '@catraca/platform/basics';
import * as simulators from '@catraca/simulators';
import type { Client } from '../client.js';
import { startPortal } from './exports.js';
import { furnishOffice } from './fiscal-office.js';

/** A simulator, and what its connection and job add to the simulator's own. */
interface Provider {
  name: string;
  simulation: simulators.Simulation;
  changes?: object;
  input?: NewJob['input'];
  /** The inputs of the jobs that go before the first usual one. */
  earlierJobs?: NewJob['input'][];
  /** Ends the fault that it was started with. */
  recover?: () => void;
}

const HUNDRED_AN_HOUR = [
  { kind: 'calendar', limit: 100, period: 'hour', timeZone: 'America/Sao_Paulo' },
  { kind: 'calendar', limit: 50_000, period: 'month', timeZone: 'America/Sao_Paulo' },
  { kind: 'concurrency', limit: 2 },
];
const REQUEST = 'Liste os prazos, valores e datas de todos os contratos.';

const PROJECT = 'contratos';

const SERVICES = ['limpeza', 'vigilância', 'internet', 'elevadores', 'jardinagem', 'impressão'];
const BUILDINGS = ['Bloco A', 'Ciências', 'Biblioteca', 'Reitoria'];

/** Made-up documents for the `bedrock` connector to analyse. */
export async function uploadContracts(client: Client): Promise<void> {
  const subjects = SERVICES.flatMap((service) => BUILDINGS.map((it) => `${service} - ${it}`));
  for (const [n, subject] of subjects.entries()) {
    const text = [
      `Contrato de ${subject}, assinado em ${10 + (n % 18)}/0${1 + (n % 9)}/2025.`,
      `O valor mensal é de R$ ${3 + (n % 7)}.${100 + 35 * n},00.`,
      `A rescisão deve ser comunicada no prazo de ${30 * (1 + (n % 3))} dias.`,
    ].join('\n\n');
    const path = { project: PROJECT, name: `${subject}.txt` };
    await client.put('/projects/{project}/documents/{name}', { path, body: new Blob([text]) });
  }
  // A format that is not read, which the project's page and its reports then name.
  const path = { project: PROJECT, name: 'aditivo.rtf' };
  await client.put('/projects/{project}/documents/{name}', { path, body: new Blob(['{\\rtf1 }']) });
}

/** Gives the project's page an answer, while its analysis is still under way. */
export async function askAboutContracts(client: Client): Promise<void> {
  const body = {
    question: 'Quando foi assinado o contrato de vigilância da Reitoria?',
    waitSeconds: 0,
  };
  await client.post('/projects/{project}/ask', { path: { project: PROJECT }, body });
}

/** One for each connector, on the loopback address, and slow enough for a job to be watched. */
export async function startProviders(
  students: simulators.RosterUser[],
  dataDir: string,
): Promise<Provider[]> {
  const shops = { accounts: 60, itemsPerAccount: 100, pageSize: 10, callsPerSecond: 2 };
  const office = { folder: join(dataDir, 'sieg'), companies: 40, documentsPerCompany: 6 };
  const canteens = { shops: 6, salesPerWeek: 10, hasOddities: true, hasPayoutsToCome: true };
  const [roster, feed, orders, portal, sieg, ifood, bedrock] = await Promise.all([
    simulators.startOneRoster({ students: 0, maxPageSize: 3, callsPerSecond: 1 }),
    // The campus has no gymnasium, so the feed's page names a room that was not found.
    simulators.startFeed({ classes: 2, rooms: 'Online,Ginásio', weeksBack: 0, weeksAhead: 4 }),
    // A second job finds some orders deleted.
    simulators.startHttpApi({ ...shops, deletedItems: 2 }),
    startPortal(),
    simulators.startSieg({ ...office, failingCompany: 1, windowMs: 2000, callsPerWindow: 4 }),
    simulators.startIfood({ ...canteens, windowMs: 1000, dataCalls: 4 }),
    simulators.startBedrock({ latencyMs: 12_000 }),
  ]);
  Object.assign(roster, simulators.makeClasses(1, students));
  const recover = (): void => sieg.vault.failing.clear();
  const { changes, earlierJobs } = await furnishOffice(sieg, office.folder);
  return [
    { name: 'student-roster', simulation: roster, input: { mode: 'full' } },
    { name: 'extension-courses', simulation: feed },
    { name: 'bookshop-orders', simulation: orders },
    // Its quota runs out within seconds, so its job waits for the next hour.
    { name: 'export-declarations', simulation: portal, changes: { limits: HUNDRED_AN_HOUR } },
    {
      name: 'supplier-invoices',
      simulation: sieg,
      changes: { ...changes, retry: { attempts: 1 } },
      earlierJobs,
      recover,
    },
    { name: 'canteen-sales', simulation: ifood, input: { days: 62 } },
    { name: 'contract-review', simulation: bedrock, input: { project: PROJECT, request: REQUEST } },
  ];
}

/** Creates the connection and starts its first job. A schedule starts the later ones. */
export async function syncFrom(
  client: Client,
  provider: Provider,
  stopping: AbortSignal,
): Promise<void> {
  const { name, simulation, changes, input, earlierJobs = [], recover } = provider;
  // Otherwise the server would wait for a simulator's slow replies before it stopped.
  stopping.addEventListener('abort', () => void simulation.close());
  const schedule = [{ cron: '*/10 * * * *', input }];
  const body = { name, ...simulation.connection, schedule, ...changes } as NewConnection;
  await client.post('/connections', { body });
  for (const it of [...earlierJobs, input]) {
    await client.post('/jobs', { body: { connection: name, input: it } });
  }
  // The provider recovers once a job shows a failure, so that a retry succeeds.
  while (recover && !stopping.aborted) {
    const { items } = await client.get('/jobs', { query: { connection: name } });
    if (items.some((it) => it.failureCount > 0) || items[0]?.finishedAt) return recover();
    await pause(1000, stopping);
  }
}
