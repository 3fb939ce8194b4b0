import { join } from 'node:path';
import { awsSdk } from './gateway/aws-sdk.suite.js';
import { budget } from './gateway/budget.suite.js';
import { confinement } from './gateway/confinement.suite.js';
import { connectors } from './gateway/connectors.suite.js';
import { crowd } from './gateway/crowd.suite.js';
import { passing } from './gateway/passing.suite.js';
import { isCluster, useCatraca } from './support/deployment.js';

const catraca = useCatraca(
  { checkin: 1, sync: 2 },
  {
    CATRACA_LEASE_SECONDS: '5',
    CATRACA_CONNECTORS: ['../../examples/library.mjs', 'console/orchard-connector.mjs']
      .map((file) => join(import.meta.dirname, file))
      .join(),
  },
);

// These are the work of one process, whatever the size.
if (!isCluster) {
  describe('passing calls on', () => passing(catraca));
  describe('confinement', () => confinement(catraca));
  describe('connectors', () => connectors(catraca));
  describe('the AWS SDK', () => awsSdk(catraca));
}
describe('the budget', () => budget(catraca));
describe('a crowd', () => crowd(catraca));
