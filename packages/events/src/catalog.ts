import { z } from 'zod';

const id = z.string().min(1).max(64);
const time = z.iso.datetime({ offset: true });
const version = z.int32().min(1).describe("The aggregate's version. The highest one is current.");

const visit = z.object({
  checkInId: id,
  studentId: id,
  roomId: id,
  checkedInAt: time,
  checkedOutAt: time.nullable(),
  closedBy: z.string().max(32).nullable(),
  version,
});

const room = z.object({
  roomId: id,
  code: z.string().max(64),
  capacity: z.int32().min(0),
  type: z.string().max(32),
  building: z.string().max(200).nullable(),
  timeZone: z.string().max(64),
  deleted: z.boolean(),
  changedAt: time,
  version,
});

const student = z.object({ studentId: id, active: z.boolean(), deleted: z.boolean(), version });

const rosterEntry = z.object({
  connection: z.string(),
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

/** Every event: the topic that carries it, and its `data`, which is its aggregate's whole state. */
export const CATALOG = {
  AttendanceCheckedIn: { topic: 'attendance.events', data: visit },
  AttendanceCheckedOut: { topic: 'attendance.events', data: visit },
  RoomChanged: { topic: 'room.events', data: room },
  StudentChanged: { topic: 'student.events', data: student },
  StudentSynced: { topic: 'student.events', data: rosterEntry },
  TokenRevoked: { topic: 'access.events', data: z.object({ tokenId: id, revokedAt: time }) },
  RecordChanged: { topic: 'sync.events', data: record },
  JobChanged: { topic: 'sync.events', data: job },
  QuotaUsed: { topic: 'sync.events', data: hourOfWork },
} as const;

export type EventType = keyof typeof CATALOG;
export type EventData<Type extends EventType> = z.infer<(typeof CATALOG)[Type]['data']>;

export function topicsOf(types: readonly EventType[]): string[] {
  return [...new Set(types.map((type) => CATALOG[type].topic))];
}

export const TOPICS = topicsOf(Object.keys(CATALOG) as EventType[]);
