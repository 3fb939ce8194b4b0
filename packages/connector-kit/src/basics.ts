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
  MIB,
  MINUTE_MS,
  newId,
  notFound,
  NumberCell,
  pageQuerySchema,
  pageSchema,
  parseInput,
  pause,
  Problem,
  textField,
  timeField,
  timeZoneField,
  toMessage,
  toPage,
  WEEK_MS,
  type Cell,
  type Message,
  type Page,
  type PageQuery,
} from '@catraca/platform/basics';

brand(Problem, 'Problem');
brand(NumberCell, 'NumberCell');
brand(DateCell, 'DateCell');
