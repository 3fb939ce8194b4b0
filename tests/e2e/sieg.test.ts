import { adoption } from './sieg/adoption.suite.js';
import { archive } from './sieg/archive.suite.js';
import { companies } from './sieg/companies.suite.js';
import { office } from './sieg/office.suite.js';
import { protocol } from './sieg/protocol.suite.js';
import { useCatraca } from './support/deployment.js';

const catraca = useCatraca({ sync: 2 }, { CATRACA_LEASE_SECONDS: '3' });

describe('the protocol', () => protocol(catraca));
describe('the archive', () => archive(catraca));
describe('an archive that was there before', () => adoption(catraca));
describe('the companies and their months', () => companies(catraca));
describe('a whole office', () => office(catraca));
