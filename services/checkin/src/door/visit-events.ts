import type { NewEvent } from '@catraca/events';
import { isoTime, type Trace } from '@catraca/platform';
import { lastSeenAt } from '../campus/visits/ends.js';
import type { Visit } from '../campus/visits/visit.entity.js';
import { visitState } from '../campus/visits/visit.schemas.js';

export function correctedEvent(visit: Visit, trace?: Trace): NewEvent {
  const { id, studentId, eventTime: time } = visit;
  const data = {
    checkInId: id,
    studentId,
    ...visitState(visit),
    lastSeenAt: isoTime(lastSeenAt(visit)),
  };
  return { type: 'AttendanceCorrected', subject: id, time, data, trace };
}

/** For a visit that has just opened or closed in the ordinary way. */
export function attendanceEvent(visit: Visit, trace?: Trace): NewEvent {
  const { id, studentId, eventTime: time } = visit;
  if (studentId === null) return correctedEvent(visit, trace);
  const { roomId, checkedInAt, checkedOutAt, closedBy, flags, version } = visitState(visit);
  return {
    type: checkedOutAt === null ? 'AttendanceCheckedIn' : 'AttendanceCheckedOut',
    subject: id,
    time,
    data: {
      checkInId: id,
      studentId,
      roomId,
      checkedInAt,
      lastSeenAt: visit.renewedAt === null ? checkedInAt : isoTime(visit.renewedAt),
      checkedOutAt,
      closedBy,
      flags,
      version,
    },
    trace,
  };
}
