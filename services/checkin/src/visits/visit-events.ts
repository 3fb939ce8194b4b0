import type { EventData, NewEvent } from '@catraca/events';
import type { Visit } from './visit.entity.js';
import { presentVisit } from './visit.schemas.js';

function stateOf(visit: Visit): EventData<'AttendanceCorrected'> {
  const { id, ...state } = presentVisit(visit);
  return { checkInId: id, ...state };
}

export function correctedEvent(visit: Visit): NewEvent {
  const { id: subject, eventTime: time } = visit;
  return { type: 'AttendanceCorrected', subject, time, data: stateOf(visit) };
}

/** For a visit that has just opened or closed in the ordinary way. */
export function attendanceEvent(visit: Visit): NewEvent {
  const { studentId, voided, ...state } = stateOf(visit);
  if (studentId === null) return correctedEvent(visit);
  const type = visit.checkedOutAt === null ? 'AttendanceCheckedIn' : 'AttendanceCheckedOut';
  return { type, subject: visit.id, time: visit.eventTime, data: { ...state, studentId } };
}
