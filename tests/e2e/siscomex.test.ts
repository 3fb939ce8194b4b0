import { answers } from './siscomex/answers.suite.js';
import { lists } from './siscomex/lists.suite.js';
import { logins } from './siscomex/logins.suite.js';
import { quota } from './siscomex/quota.suite.js';
import { refreshes } from './siscomex/refreshes.suite.js';
import { useCatraca } from './support/deployment.js';

const catraca = useCatraca({ sync: 2 }, { CATRACA_LEASE_SECONDS: '5' });

describe('quota', () => quota(catraca));
describe('logins', () => logins(catraca));
describe('answers', () => answers(catraca));
describe('refreshes', () => refreshes(catraca));
describe('lists', () => lists(catraca));
