import { DateCell, NumberCell, Problem } from '@catraca/platform/basics';
import { brand } from './brand.js';

export {
  addComplaint,
  busy,
  byId,
  chunks,
  clock,
  complaint,
  DateCell,
  dateCell,
  DAY_MS,
  fieldError,
  groupBy,
  HOUR_MS,
  idField,
  invalidField,
  isoTime,
  message,
  MINUTE_MS,
  newId,
  notFound,
  NumberCell,
  pause,
  Problem,
  textField,
  timeField,
  timeZoneField,
  toMessage,
  WEEK_MS,
  type Cell,
  type Message,
} from '@catraca/platform/basics';

export const MIB = 2 ** 20;

brand(Problem, 'Problem');
brand(NumberCell, 'NumberCell');
brand(DateCell, 'DateCell');
