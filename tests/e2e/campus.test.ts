import { corrections } from './campus/corrections.suite.js';
import { doors } from './campus/doors.suite.js';
import { hours } from './campus/hours.suite.js';
import { kiosks } from './campus/kiosks.suite.js';
import { offline } from './campus/offline.suite.js';
import { privacy } from './campus/privacy.suite.js';
import { republish } from './campus/republish.suite.js';
import { lists } from './doors/lists.suite.js';
import { seats } from './doors/seats.suite.js';
import { utilisation } from './doors/utilisation.suite.js';
import { rights } from './privacy/rights.suite.js';
import { trail } from './privacy/trail.suite.js';
import { useCatraca } from './support/deployment.js';

const catraca = useCatraca(undefined, { CATRACA_DOOR_CODE_SECONDS: '1' });

describe('hours and forgotten check-outs', () => hours(catraca));
describe('QR codes, refusals and evacuation', () => doors(catraca));
describe('people who forget to scan out', () => seats(catraca));
describe('lists of visits, rejected uploads and students', () => lists(catraca));
describe('utilisation from scans', () => utilisation(catraca));
describe('what a kiosk may try, and what it shows', () => kiosks(catraca));
describe('offline uploads', () => offline(catraca));
describe('corrections', () => corrections(catraca));
describe('erasure and retention', () => privacy(catraca));
describe('republishing', () => republish(catraca));
describe("a student's rights", () => rights(catraca));
describe('the audit trail', () => trail(catraca));
