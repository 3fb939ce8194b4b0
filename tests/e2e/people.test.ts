import { passwords } from './people/passwords.suite.js';
import { LIFETIMES, restarts } from './people/restarts.suite.js';
import { useCatraca } from './support/deployment.js';

const catraca = useCatraca(undefined, LIFETIMES);

// It needs the install to be empty.
describe('passwords', () => passwords(catraca));
// Last, because it moves the clock and replaces the admin token.
describe('across restarts', () => restarts(catraca));
