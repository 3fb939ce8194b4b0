import { archive } from './sieg/archive.suite.js';
import { office } from './sieg/office.suite.js';
import { protocol } from './sieg/protocol.suite.js';
import { useCatraca } from './support/deployment.js';

const catraca = useCatraca({ sync: 2 }, { CATRACA_LEASE_SECONDS: '3' });

describe('the protocol', () => protocol(catraca));
describe('the archive', () => archive(catraca));
describe('a whole office', () => office(catraca));
