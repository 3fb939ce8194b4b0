import { registers } from './attendance/registers.suite.js';
import { teachers } from './attendance/teachers.suite.js';
import { enrolmentBundles } from './enrolments/bundles.suite.js';
import { feeds } from './enrolments/feeds.suite.js';
import { enrolmentImports } from './enrolments/imports.suite.js';
import { rosterClasses } from './enrolments/roster.suite.js';
import { useCatraca } from './support/deployment.js';
import { calendars } from './timetable/calendars.suite.js';
import { meetingsAndClosures } from './timetable/meetings.suite.js';
import { timetableSpreadsheets } from './timetable/spreadsheets.suite.js';
import { terms } from './timetable/terms.suite.js';

const catraca = useCatraca({ checkin: 2, sync: 1 });

describe('timetables from spreadsheets', () => timetableSpreadsheets(catraca));
describe('timetables from calendars', () => calendars(catraca));
describe('a code that is used again', () => terms(catraca));
describe('meetings and closures', () => meetingsAndClosures(catraca));
describe('enrolments from a bundle', () => enrolmentBundles(catraca));
describe('enrolments from spreadsheets and by hand', () => enrolmentImports(catraca));
describe('attendance in registers', () => registers(catraca));
describe('attendance for teachers', () => teachers(catraca));
describe('synced from a roster', () => rosterClasses(catraca));
describe('synced from a feed', () => feeds(catraca));
