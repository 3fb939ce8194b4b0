import type { History } from '../history.js';
import { everyCheckInThereOnce } from './acknowledged.js';
import { analyticsEqualsCheckIn } from './analytics.js';
import { noJobPassesOverARow, recordsFollowTheSource } from './changing-source.js';
import { destinationInStep, feedGivesEachChangeOnce } from './copies.js';
import { everyChangeHasItsEvent } from './events.js';
import { everyUploadThereOnce, forgottenVisitsEndByTheRule } from './forgotten.js';
import { gatewaySendsOnce } from './gateway.js';
import { makesProgress } from './progress.js';
import { blocksAreObeyed, jobsOutwaitTheCalendar, noQuotaExceeded } from './quotas.js';
import { everyRecordThereOnce } from './records.js';
import { everythingDrains, failsCleanly, rollingRestartFailsNoRequest } from './recovery.js';
import { revocationsHold } from './revocations.js';
import { noAdmissionToAFullRoom, noRefusalOfAFreeSeat, noStudentInTwoRooms } from './seats.js';
import type { Check } from './tools.js';

const CHECKS: Record<string, Check> = {
  'no admission to a full room': noAdmissionToAFullRoom,
  'no student in two rooms': noStudentInTwoRooms,
  'no refusal of a free seat': noRefusalOfAFreeSeat,
  'every check-in there once': everyCheckInThereOnce,
  'every upload there once': everyUploadThereOnce,
  'forgotten visits end by the rule': forgottenVisitsEndByTheRule,
  'revocations hold': revocationsHold,
  'analytics equals check-in': analyticsEqualsCheckIn,
  'every record there once': everyRecordThereOnce,
  'no job passes over a row': noJobPassesOverARow,
  'records follow the source': recordsFollowTheSource,
  'the feed gives each change once': feedGivesEachChangeOnce,
  'the destination is in step': destinationInStep,
  'every change has its event': everyChangeHasItsEvent,
  'no quota exceeded': noQuotaExceeded,
  'blocks are obeyed': blocksAreObeyed,
  'jobs outwait the calendar': jobsOutwaitTheCalendar,
  'the gateway sends a call once': gatewaySendsOnce,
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
