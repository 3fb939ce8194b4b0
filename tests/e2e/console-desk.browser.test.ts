import { attendance } from './console/attendance.suite.js';
import { desk } from './console/desk.suite.js';
import { enrolments } from './console/enrolments.suite.js';
import { evacuation } from './console/evacuation.suite.js';
import { facilities } from './console/facilities.suite.js';
import { privacy } from './console/privacy.suite.js';
import { roles } from './console/roles.suite.js';
import { timetable } from './console/timetable.suite.js';
import { zone } from './console/zone.suite.js';
import { useBrowser } from './support/browser.js';
import { useCatraca } from './support/deployment.js';

const catraca = useCatraca(undefined, { CATRACA_TIME_ZONE: '' });
const browser = useBrowser(catraca);

// It needs the install to be empty.
describe("the campus's zone", () => zone(catraca, browser));
describe('the desk', () => desk(catraca, browser));
describe('an evacuation', () => evacuation(catraca, browser));
describe('what each role sees', () => roles(catraca, browser));
describe('classes and facilities', () => facilities(catraca, browser));
describe('privacy', () => privacy(catraca, browser));
describe('the timetable', () => timetable(catraca, browser));
describe('enrolments and feeds', () => enrolments(catraca, browser));
describe('attendance', () => attendance(catraca, browser));
