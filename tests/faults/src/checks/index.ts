import type { History } from '../history.js';
import { everyCheckInThereOnce } from './acknowledged.js';
import { analyticsEqualsCheckIn } from './analytics.js';
import { makesProgress } from './progress.js';
import { noQuotaExceeded } from './quotas.js';
import { everyRecordThereOnce } from './records.js';
import { everythingDrains, failsCleanly, rollingRestartFailsNoRequest } from './recovery.js';
import { noAdmissionToAFullRoom, noRefusalOfAFreeSeat, noStudentInTwoRooms } from './seats.js';
import type { Check } from './tools.js';

const CHECKS: Record<string, Check> = {
  'no admission to a full room': noAdmissionToAFullRoom,
  'no student in two rooms': noStudentInTwoRooms,
  'no refusal of a free seat': noRefusalOfAFreeSeat,
  'every check-in there once': everyCheckInThereOnce,
  'analytics equals check-in': analyticsEqualsCheckIn,
  'every record there once': everyRecordThereOnce,
  'no quota exceeded': noQuotaExceeded,
  'everything drains': everythingDrains,
  'a rolling restart fails no request': rollingRestartFailsNoRequest,
  'failures are clean': failsCleanly,
  'work gets done': makesProgress,
};

/** Each check's violations, by its name. */
export function checkHistory(history: History): Record<string, string[]> {
  return Object.fromEntries(
    Object.entries(CHECKS).map(([name, check]) => [name, [...check(history)]]),
  );
}
