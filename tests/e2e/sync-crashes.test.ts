import { useCatraca } from './support/deployment.js';
import { crashes } from './sync/crashes.suite.js';
import { thirdPartyOAuth } from './third-party/oauth.suite.js';

const catraca = useCatraca({ sync: 2 }, { CATRACA_LEASE_SECONDS: '2' }, { breaks: ['mariadb'] });

describe('third-party OAuth', () => thirdPartyOAuth(catraca));
describe('crashes', () => crashes(catraca));
