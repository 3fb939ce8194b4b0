import { copyFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder } from '@catraca/local-servers';
import { accountant } from './console/accountant.suite.js';
import { accounts } from './console/accounts.suite.js';
import { analyst } from './console/analyst.suite.js';
import { connections } from './console/connections.suite.js';
import { exporter } from './console/exporter.suite.js';
import { gateway } from './console/gateway.suite.js';
import { jobDecisions } from './console/job-decisions.suite.js';
import { jobs } from './console/jobs.suite.js';
import { linkedReports } from './console/linked-reports.suite.js';
import { plugIn } from './console/plug-in.suite.js';
import { reports } from './console/reports.suite.js';
import { LEDGER } from './plugins/books.js';
import { useBrowser } from './support/browser.js';
import { useCatraca } from './support/deployment.js';

let folder;
const env = {};
beforeAll(async () => {
  folder = await scratchFolder('plug-in');
  const orchard = join(folder, 'orchard.mjs');
  await copyFile(join(import.meta.dirname, 'console/orchard-connector.mjs'), orchard);
  env.CATRACA_CONNECTORS = `${orchard},${LEDGER}`;
});
afterAll(() => rm(folder, { recursive: true }));

const catraca = useCatraca(undefined, env);
const browser = useBrowser(catraca);

// The order matters: reports, the exporter and connections each begin with an empty page.
describe('reports', () => reports(catraca, browser));
describe('an exporter', () => exporter(catraca, browser));
describe('connections', () => connections(catraca, browser));
describe('accounts', () => accounts(catraca, browser));
describe('jobs', () => jobs(catraca, browser));
describe('decisions about jobs', () => jobDecisions(catraca, browser));
describe('a connector in one file outside the checkout', () => plugIn(catraca, browser));
describe('linked reports and records', () => linkedReports(catraca, browser));
describe('an accounting office', () => accountant(catraca, browser));
describe('a finance analyst', () => analyst(catraca, browser));
describe('the gateway', () => gateway(catraca, browser));
