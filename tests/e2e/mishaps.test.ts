import { lateZone } from './mishaps/late-zone.suite.js';
import { restoredSync } from './mishaps/restored-sync.suite.js';
import { shorterRetention } from './mishaps/shorter-retention.suite.js';
import { useCatraca } from './support/deployment.js';

const catraca = useCatraca({ checkin: 1, sync: 1, analytics: 1 });

describe('a shorter retention period', () => shorterRetention(catraca));
describe('sync restored from a dump', () => restoredSync(catraca));
describe('a time zone that is given late', () => lateZone(catraca));
