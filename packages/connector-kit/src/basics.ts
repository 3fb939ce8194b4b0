import { Problem } from '@catraca/platform/basics';
import { brand } from './brand.js';

export {
  addComplaint,
  chunks,
  clock,
  complaint,
  DAY_MS,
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
  type Message,
  type Page,
  type PageQuery,
} from '@catraca/platform/basics';

brand(Problem, 'Problem');
