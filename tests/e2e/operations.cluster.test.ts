import { dumps } from './operations/dumps.suite.js';
import { metrics } from './operations/metrics.suite.js';
import { outsiders } from './operations/outsiders.suite.js';
import { useSecuredCatraca } from './operations/secured-cluster.js';
import { security } from './operations/security.suite.js';

const catraca = useSecuredCatraca({
  // So that it can be set through the API, which is an event.
  CATRACA_TIME_ZONE: undefined,
  CATRACA_TOPIC_PREFIX: 'north.',
  CATRACA_TOPIC_PARTITIONS: '2',
  CATRACA_TOPIC_REPLICATION: '1',
  // Not the default, so that it is announced.
  CATRACA_RETENTION_DAYS: '800',
});

describe('outside consumers', () => outsiders(catraca));
describe('metrics', () => metrics(catraca));
describe('dumps', () => dumps(catraca));
// Last, because it ends by taking the servers away.
describe('TLS and SASL', () => security(catraca));
