import type { NewEvent } from '@catraca/events';
import type { Trace } from '@catraca/platform';
import type { Visit } from '../campus/visits/visit.entity.js';
import { presentVisit } from '../campus/visits/visit.schemas.js';

export function correctedEvent(visit: Visit, trace?: Trace): NewEvent {
  const { id, ...state } = presentVisit(visit);
  const data = { checkInId: id, ...state };
  return { type: 'AttendanceCorrected', subject: id, time: visit.eventTime, data, trace };
}

/** For a visit that has just opened or closed in the ordinary way. */
export function attendanceEvent(visit: Visit, trace?: Trace): NewEvent {
  const { id, studentId, voided, ...state } = presentVisit(visit);
  if (studentId === null) return correctedEvent(visit, trace);
  const type = visit.checkedOutAt === null ? 'AttendanceCheckedIn' : 'AttendanceCheckedOut';
  const data = { checkInId: id, studentId, ...state };
  return { type, subject: id, time: visit.eventTime, data, trace };
}
