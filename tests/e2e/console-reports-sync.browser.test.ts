import { connections } from './console/connections.suite.js';
import { jobDecisions } from './console/job-decisions.suite.js';
import { jobs } from './console/jobs.suite.js';
import { reports } from './console/reports.suite.js';
import { useBrowser } from './support/browser.js';
import { useCatraca } from './support/deployment.js';

const catraca = useCatraca();
const browser = useBrowser(catraca);

// The order matters: reports and connections each begin with an empty page.
describe('reports', () => reports(catraca, browser));
describe('connections', () => connections(catraca, browser));
describe('jobs', () => jobs(catraca, browser));
describe('decisions about jobs', () => jobDecisions(catraca, browser));
