import { timeZoneField } from '@catraca/platform';
import { z } from 'zod';
import { openingHoursSchema } from './opening-hours.js';
import {
  syncedClassSchema,
  syncedEnrolmentSchema,
  syncedMeetingSchema,
} from './synced-timetable.js';
import {
  classEventSchema,
  closureEventSchema,
  meetingEventSchema,
  standingEventSchema,
} from './timetable.js';

const id = z.string().min(1).max(64);
const time = z.iso.datetime({ offset: true });
const version = z.int32().min(1).describe("The aggregate's version. The highest one is current.");

/** A scan on the way out, a scan into another room, or a member of staff. */
const WITNESSED_CLOSINGS = ['checkout', 'move', 'staff'] as const;

/** `displaced`: a full room gave its seat to a newcomer. `emptied`: staff ended every visit there. */
export const CLOSING_CAUSES = [
  ...WITNESSED_CLOSINGS,
  'closing_time',
  'max_stay',
  'displaced',
  'emptied',
  'class_end',
] as const;

/** Who may enter a room while a class meets there. */
export const CLASS_ACCESS = ['anyone', 'enrolled_first', 'enrolled_only'] as const;

/** Nobody saw the student leave. An unknown cause, from a later release, counts as that too. */
export function isAutomaticClosing(closedBy: string | null): boolean {
  return closedBy !== null && !(WITNESSED_CLOSINGS as readonly string[]).includes(closedBy);
}

export const TYPICAL_STAY_MINUTES = 120;

/** A consumer must not refuse a value that a later release adds. */
const openEnum = (values: readonly string[]): z.ZodType<string> =>
  z.union([z.enum(values), z.string().max(32)]);

/**
 * `offline`: it began with an uploaded scan. `corrected`: staff added or edited it. The others say why
 * that upload would have been refused live. A flagged visit happened, and counts like any other.
 */
export const VISIT_FLAGS = [
  'offline',
  'corrected',
  'badge_revoked',
  'capacity_exceeded',
  'room_closed',
  'student_inactive',
  'not_enrolled',
  'seats_reserved',
] as const;

const visit = z.object({
  checkInId: id,
  studentId: id,
  roomId: id,
  checkedInAt: time,
  lastSeenAt: time
    .optional()
    .describe('The last scan into the room. Scanning in again sends no event of its own.'),
  classEndsAt: time.optional().describe('The end of the class that the last scan was for, if any.'),
  checkedOutAt: time.nullable(),
  closedBy: openEnum(CLOSING_CAUSES).nullable(),
  flags: z.array(openEnum(VISIT_FLAGS)).optional(),
  version,
});

/**
 * Any field may differ from the last version, and this may be the first version that a consumer sees.
 * Erasure and retention send each visit again without its student, under a higher version: a consumer
 * that keeps the highest version, of voided visits too, cannot be given the link back by a replay.
 * A rebuild sends every visit in this form, under the version that it has.
 */
const correctedVisit = visit.extend({
  studentId: id.nullable().describe('Null after erasure or retention. The visit still counts.'),
  voided: z.boolean().describe('It did not happen, and counts for nothing.'),
});

/** It never changes, and a rebuild sends it again: count it once by its id. */
const refusal = z.object({
  refusalId: id,
  roomId: id.nullable().describe('Null when the scan named no room that exists.'),
  reason: z.string().max(32).describe('As in the reply; capacity_exceeded is a lack of seats.'),
  refusedAt: time,
});

const room = z.object({
  roomId: id,
  code: z.string().max(64),
  capacity: z.int32().min(0),
  type: z.string().max(32),
  building: z.string().max(200).nullable(),
  timeZone: timeZoneField,
  openingHours: openingHoursSchema.nullable().optional().describe('With none, it is always open.'),
  closed: z.boolean().optional().describe('It admits nobody, whatever its opening hours.'),
  seatHoldMinutes: z
    .int32()
    .min(1)
    .nullable()
    .optional()
    .describe('With none, no seat is given away.'),
  typicalStayMinutes: z
    .int32()
    .min(1)
    .max(1440)
    .optional()
    .describe(`${TYPICAL_STAY_MINUTES} if absent.`),
  classAccess: openEnum(CLASS_ACCESS).optional().describe('anyone if absent.'),
  deleted: z.boolean(),
  changedAt: time.describe('Each version holds until the next. The first also covers the past.'),
  version,
});

const student = z.object({ studentId: id, active: z.boolean(), deleted: z.boolean(), version });

/** The student's visits follow as `AttendanceCorrected`. It is sent again when it is lifted. */
const erasure = z.object({
  studentId: id,
  erasedAt: time,
  tombstones: z.array(id).describe('Keyed hashes of what would identify the student again.'),
  lifted: z.boolean().describe('The person may be registered again, as a new student.'),
  version,
});

const rosterEntry = z.object({
  connection: z.string(),
  userHash: id
    .optional()
    .describe('The same for one user of one roster, even under a new subject.'),
  matricula: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  active: z.boolean(),
  version,
});

const record = z.object({
  connection: z.string(),
  jobId: id,
  kind: z.string(),
  account: z.string(),
  key: z.string(),
  hash: z.string(),
  summary: z.record(z.string(), z.unknown()).describe('A few fields that the connector chose.'),
  version,
});

const job = z.object({
  jobId: id,
  connection: z.string(),
  status: z.string(),
  needsAttention: z.string().nullable().describe('Why a person must act, if one must.'),
  tasks: z.object({ total: z.int(), done: z.int(), failed: z.int() }),
  records: z.object({ created: z.int(), updated: z.int(), unchanged: z.int(), rejected: z.int() }),
  version,
});

const hourOfWork = z.object({
  connection: z.string().max(64),
  hour: time,
  calls: z.int(),
  throttles: z.int(),
  tasks: z.int(),
  failures: z.int(),
  records: z.int(),
  peakQuotaRatio: z.number().describe('The most of any one limit that was seen in use.'),
  version,
});

const changedFields = z.record(z.string(), z.unknown()).nullable();

/** It never changes, and holds no secret and no personal data but ids. */
const deed = z.object({
  entryId: id,
  at: time,
  actorId: id.describe("The student's or user's id, or else the token's."),
  credentialId: id,
  role: z.string().max(32).nullable(),
  action: z.string().max(64),
  summary: z.string().max(200),
  subjectType: z.string().max(32),
  subjectId: z.string().max(200).nullable(),
  subjectName: z.string().max(200).nullable(),
  studentId: id.nullable(),
  before: changedFields,
  after: changedFields,
});

/** Every event: the topic that carries it, and its `data`, which is its aggregate's whole state. */
export const CATALOG = {
  AttendanceCheckedIn: { topic: 'attendance.events', data: visit, summary: 'A visit began.' },
  AttendanceCheckedOut: { topic: 'attendance.events', data: visit, summary: 'A visit ended.' },
  AttendanceCorrected: {
    topic: 'attendance.events',
    data: correctedVisit,
    summary: 'A visit was added, changed, voided or made anonymous after the fact.',
  },
  CheckInRefused: {
    topic: 'attendance.events',
    data: refusal,
    summary: 'Somebody was turned away at a door.',
  },
  RoomChanged: {
    topic: 'room.events',
    data: room,
    summary: 'A room was created, edited or deleted.',
  },
  ClassChanged: {
    topic: 'timetable.events',
    data: classEventSchema,
    summary: 'A class was created, renamed or deleted, or its number of students changed.',
  },
  MeetingChanged: {
    topic: 'timetable.events',
    data: meetingEventSchema,
    summary: "A class's meeting was added, moved, cancelled or brought back.",
  },
  ClosureChanged: {
    topic: 'timetable.events',
    data: closureEventSchema,
    summary: 'A closure was added or deleted.',
  },
  ThresholdCrossed: {
    topic: 'timetable.events',
    data: standingEventSchema,
    summary:
      'A student fell under the minimum attendance in a class, went over its limit of absences, or came back.',
  },
  StudentChanged: {
    topic: 'student.events',
    data: student,
    summary: 'A student was created, edited or deleted.',
  },
  StudentErased: {
    topic: 'student.events',
    data: erasure,
    summary: "A student's personal data must be erased.",
  },
  StudentSynced: {
    topic: 'student.events',
    data: rosterEntry,
    summary: "A roster's entry is new or has changed.",
  },
  EnrolmentSynced: {
    topic: 'student.events',
    data: syncedEnrolmentSchema,
    summary: "A student's or a teacher's place in a roster's class is new or has changed.",
  },
  ClassSynced: {
    topic: 'timetable.events',
    data: syncedClassSchema,
    summary: "A roster's class is new or has changed.",
  },
  MeetingSynced: {
    topic: 'timetable.events',
    data: syncedMeetingSchema,
    summary: "A calendar feed's meeting is new, has changed or has left it.",
  },
  TokenRevoked: {
    topic: 'access.events',
    data: z.object({
      tokenId: id,
      revokedAt: time,
      endsAt: time.optional().describe('Only for a session: when it would have ended anyway.'),
    }),
    summary: 'A token was revoked.',
  },
  RetentionChanged: {
    topic: 'access.events',
    data: z.object({ days: z.int32().min(1) }),
    summary: 'Personal data is now kept for this period. The latest `time` is current.',
  },
  CampusChanged: {
    topic: 'access.events',
    data: z.object({ timeZone: timeZoneField }),
    summary: "The campus's time zone was chosen. The latest `time` is current.",
  },
  ActionAudited: {
    topic: 'audit.events',
    data: deed,
    summary: 'Somebody did something in sync or analytics that the audit trail keeps.',
  },
  RecordChanged: {
    topic: 'sync.events',
    data: record,
    summary: "A provider's record is new or has changed.",
  },
  RecordDeleted: {
    topic: 'sync.events',
    data: record.omit({ hash: true, summary: true }),
    summary: 'A record is gone from its provider. A later RecordChanged says that it is back.',
  },
  JobChanged: { topic: 'sync.events', data: job, summary: "A job's status changed." },
  QuotaUsed: {
    topic: 'sync.events',
    data: hourOfWork,
    summary: "A connection's totals so far in one clock hour.",
  },
} as const;

export type EventType = keyof typeof CATALOG;
export type EventData<Type extends EventType> = z.infer<(typeof CATALOG)[Type]['data']>;

export function topicsOf(types: readonly EventType[]): string[] {
  return [...new Set(types.map((type) => CATALOG[type].topic))];
}

export const TOPICS = topicsOf(Object.keys(CATALOG) as EventType[]);
