import { buildings } from './access/buildings.suite.js';
import { cpfs } from './access/cpfs.suite.js';
import { projects } from './access/projects.suite.js';
import { access } from './checkin/access.suite.js';
import { input } from './checkin/input.suite.js';
import { races } from './checkin/races.suite.js';
import { scans } from './checkin/scans.suite.js';
import { signIn } from './checkin/sign-in.suite.js';
import { delivery } from './events/delivery.suite.js';
import { traces } from './events/traces.suite.js';
import { sessions } from './people/sessions.suite.js';
import { useCatraca } from './support/deployment.js';
import { rosterPath } from './sync/roster-path.suite.js';

const catraca = useCatraca(undefined, { CATRACA_LEASE_SECONDS: '5' });

describe('traces', () => traces(catraca));
describe('from roster to occupancy', () => rosterPath(catraca));
describe('scans', () => scans(catraca));
describe('races', () => races(catraca));
describe('input', () => input(catraca));
describe('access', () => access(catraca));
describe('least access', () => {
  describe('staff in some buildings', () => buildings(catraca));
  describe('a CPF', () => cpfs(catraca));
  describe('operators of some connections', () => projects(catraca));
});
describe('sign-in links', () => signIn(catraca));
describe('sessions', () => sessions(catraca));
describe('event delivery', () => delivery(catraca));
