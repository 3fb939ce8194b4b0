import { LEDGER } from './plugins/books.js';
import { useCatraca } from './support/deployment.js';
import { accountsAndProgress } from './sync/accounts.suite.js';
import { badProviders } from './sync/bad-providers.suite.js';
import { changes } from './sync/changes.suite.js';
import { credentials } from './sync/credentials.suite.js';
import { definingConnections } from './sync/defining-connections.suite.js';
import { dialects } from './sync/dialects.suite.js';
import { hardCases } from './sync/hard-cases.suite.js';
import { httpConnector } from './sync/http-connector.suite.js';
import { jobs } from './sync/jobs.suite.js';
import { oneroster } from './sync/oneroster.suite.js';
import { previews } from './sync/previews.suite.js';
import { reports } from './sync/reports.suite.js';
import { schedules } from './sync/schedules.suite.js';
import { trueRecords } from './sync/true-records.suite.js';
import { thirdPartyLists } from './third-party/lists.suite.js';

const catraca = useCatraca(
  { checkin: 1, sync: 2, analytics: 1 },
  { CATRACA_LEASE_SECONDS: '5', CATRACA_CONNECTORS: LEDGER },
);

describe('jobs', () => jobs(catraca));
describe('accounts and progress', () => accountsAndProgress(catraca));
describe('the http connector', () => httpConnector(catraca));
describe('credentials', () => credentials(catraca));
describe('defining connections', () => definingConnections(catraca));
describe("providers' dialects", () => dialects(catraca));
describe('previews', () => previews(catraca));
describe('third-party lists', () => thirdPartyLists(catraca));
describe('the oneroster connector', () => oneroster(catraca));
describe('providers that misbehave', () => badProviders(catraca));
describe('true records', () => trueRecords(catraca));
describe('the change feed', () => changes(catraca));
describe('hard cases', () => hardCases(catraca));
describe('schedules', () => schedules(catraca));
// Last, since it restarts sync.
describe("connectors' reports", () => reports(catraca));
