// All that a run records, and all that the checks see. Times are epoch milliseconds by `now()`.

export type Size = 'cluster' | 'embedded';

export interface Room {
  id: string;
  capacity: number;
}

/** One request, sent once. */
export interface Attempt {
  /** Null when no replica was ready, so that nothing was sent. */
  replica: string | null;
  sentAt: number;
  endedAt: number;
  /** Null when no reply came. */
  status: number | null;
  /** A problem's `reason`, or why no reply came. */
  reason?: string;
}

export interface ScanAttempt extends Attempt {
  reply?: { checkInId: string; timestamp: string; room: { id: string }; student: { id: string } };
}

/** Everything sent under one idempotency key. */
export interface Scan {
  key: string;
  studentId: string;
  /** Null for a check-out. */
  roomId: string | null;
  attempts: ScanAttempt[];
}

/** A scan that a kiosk took while it was offline. */
export interface OfflineScan {
  key: string;
  studentId: string;
  roomId: string;
  direction: 'in' | 'out';
  scannedAt: number;
}

export interface Upload {
  scans: OfflineScan[];
  /** `results` has a status for each of the scans. */
  attempts: (Attempt & { results?: string[] })[];
}

/** A token that was issued, used, revoked and used again. */
export interface Revocation {
  tokenId: string;
  askedAt: number;
  acknowledgedAt: number;
  uses: (Attempt & { service: string })[];
}

/** A call through the gateway. No other has its `path` at the provider. */
export interface GatewayCall extends Attempt {
  path: string;
  /** The path that the reply says it is for. */
  answeredPath?: string;
}

/** Any other request. */
export interface Call extends Attempt {
  request: string;
}

/** What the provider allows one credential. */
export interface Quota {
  credential: string;
  limit: number;
  windowMs: number;
  /** Its windows are the clock's minutes, and do not roll. */
  isCalendar?: boolean;
  concurrency: number;
  /** The load asks for more than it allows, so a run must reach the limit. */
  isScarce?: boolean;
}

/** A call, as the provider saw it. */
export interface Arrival {
  credential: string;
  replica: string;
  path: string;
  status: number;
  /** What the reply's `Retry-After` asked for. */
  blockMs?: number;
  /** When the replica handed the call to its HTTP library, just after checking its permit. */
  begunAt: number;
  arrivedAt: number;
  answeredAt: number;
}

/** A connection that was made, the jobs acknowledged for it, and its records at the provider. */
export interface SyncedConnection {
  connection: string;
  jobIds: string[];
  records: { account: string; key: string; json: string }[];
}

/** The life of a row at a source that changes. */
export interface SourceRow {
  account: string;
  key: string;
  addedAt: number;
  removedAt: number | null;
  /** Each content that it has had, as JSON. */
  revisions: string[];
}

/** A connection whose source changes while its jobs read it. The last job began after the last change. */
export interface ChangingConnection {
  connection: string;
  jobIds: string[];
  rows: SourceRow[];
  /** All that a reader of its change feed was given, in order. */
  feed: StoredRecord[];
}

export type FaultKind =
  | 'kill'
  | 'freeze'
  | 'flush'
  | 'silence'
  | 'skew'
  | 'full-disk'
  | 'failover'
  | 'read-only'
  | 'lose-topic'
  | 'rolling-restart';

export interface Fault {
  kind: FaultKind;
  /** A replica such as `sync-1`, a server, or `all`. */
  target: string;
  detail?: string;
  from: number;
  /** When it was undone; after a kill, when the process served again. */
  to: number;
}

export interface Visit {
  id: string;
  studentId: string;
  roomId: string;
  checkedInAt: number;
  checkedOutAt: number | null;
  closedBy: string | null;
  version: number;
}

export interface Job {
  id: string;
  connection: string;
  status: string;
  created: number;
  updated: number;
  unchanged: number;
  createdAt: number;
  finishedAt: number | null;
  /** The ids of the records in its results. */
  results: string[];
}

export interface RecordState {
  id: string;
  connection: string;
  account: string;
  key: string;
  json: string;
  version: number;
  isDeleted: boolean;
}

export interface StoredRecord extends RecordState {
  updatedAt: number;
}

/** The databases at the end of the run. */
export interface Tables {
  visits: Visit[];
  seatCounters: { roomId: string; occupancy: number }[];
  /** The ids of the stored refusals of scans. */
  refusalIds: string[];
  analyticsVisits: Visit[];
  analyticsRefusalIds: string[];
  jobs: Job[];
  records: StoredRecord[];
  outboxRows: number;
  deadLetters: number;
}

/** What analytics answers at the end of the run. */
export interface Reports {
  rooms: { roomId: string; occupancy: number; visits: number; dailyVisits: number; peak: number }[];
  records: number;
}

export interface TopicEvent {
  id: string;
  type: string;
  subject: string;
  data: Record<string, unknown>;
}

export interface History {
  size: Size;
  seed: number;
  rooms: Room[];
  quotas: Quota[];
  /** The replicas that take scans. */
  doorReplicas: string[];
  startedAt: number;
  faults: Fault[];
  /** Processes that ended when nobody asked, or ended badly when asked. */
  crashes: string[];
  /** When the runner and its proxies were kept from running. It explains a failure, and excuses none. */
  stalls: { from: number; to: number }[];
  scans: Scan[];
  uploads: Upload[];
  revocations: Revocation[];
  gatewayCalls: GatewayCall[];
  calls: Call[];
  connections: SyncedConnection[];
  changing: ChangingConnection[];
  /** The connection on the calendar quota. Its jobs may still be waiting for their minute at the end. */
  calendarConnection: string;
  arrivals: Arrival[];
  /** When `tables` and `reports` were read: once no work was left, or on giving up. */
  readAt: number;
  tables: Tables;
  reports: Reports;
  /** The rows in the changing connections' destination. Null when embedded, which starts no database. */
  destination: RecordState[] | null;
  /** Null when embedded, which has no topics. */
  events: TopicEvent[] | null;
}
