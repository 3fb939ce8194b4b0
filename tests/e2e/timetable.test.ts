import { useCatraca } from './support/deployment.js';
import { calendars } from './timetable/calendars.suite.js';
import { meetingsAndClosures } from './timetable/meetings.suite.js';
import { timetableSpreadsheets } from './timetable/spreadsheets.suite.js';

const catraca = useCatraca({ checkin: 2 });

describe('timetables from spreadsheets', () => timetableSpreadsheets(catraca));
describe('timetables from calendars', () => calendars(catraca));
describe('meetings and closures', () => meetingsAndClosures(catraca));
