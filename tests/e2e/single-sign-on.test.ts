import { people } from './single-sign-on/people.suite.js';
import { protocol } from './single-sign-on/protocol.suite.js';
import { providers } from './single-sign-on/providers.suite.js';
import { useSingleSignOn } from './single-sign-on/support.js';
import { isCluster } from './support/deployment.js';

const signOn = useSingleSignOn();

describe('people', () => people(signOn));
if (!isCluster) {
  describe('the protocol', () => protocol(signOn));
  describe('providers', () => providers(signOn));
}
