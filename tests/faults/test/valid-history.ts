export const iso = (ms) => new Date(ms).toISOString();

/** A reply 10 ms after `sentAt`. */
export const attempt = (sentAt, status, more = {}) => ({
  replica: 'checkin-1',
  sentAt,
  endedAt: sentAt + 10,
  status,
  ...more,
});

const success = (sentAt, status, visit, time) =>
  attempt(sentAt, status, {
    reply: {
      checkInId: visit.id,
      timestamp: iso(time),
      room: { id: visit.roomId },
      student: { id: visit.studentId },
    },
  });

export const arrival = (arrivedAt, more = {}) => ({
  credential: 'key',
  replica: 'sync-1',
  path: '/steady/a',
  status: 200,
  begunAt: arrivedAt - 1,
  arrivedAt,
  answeredAt: arrivedAt + 50,
  ...more,
});

const visit = (id, studentId, roomId, checkedInAt, checkedOutAt = null, closedBy = null) => ({
  ...{ id, studentId, roomId, checkedInAt, checkedOutAt, closedBy },
  version: closedBy ? 2 : 1,
});

function eventsOf({ id, checkedInAt, checkedOutAt, ...rest }) {
  const data = {
    ...rest,
    checkedInAt: iso(checkedInAt),
    checkedOutAt: checkedOutAt && iso(checkedOutAt),
  };
  const opened = { ...data, checkedOutAt: null, closedBy: null, version: 1 };
  return [
    { id: `${id}-in`, type: 'AttendanceCheckedIn', subject: id, data: opened },
    ...(checkedOutAt ? [{ id: `${id}-out`, type: 'AttendanceCheckedOut', subject: id, data }] : []),
  ];
}

const HOUR = 3_600_000;
const full = (sentAt) => attempt(sentAt, 409, { reason: 'capacity_exceeded' });
const scan = (key, studentId, roomId, ...attempts) => ({ key, studentId, roomId, attempts });

/**
 * Two rooms of one seat. Ana enters A, moves to B and leaves. Bia is refused at A, and enters it once
 * Ana has moved, on her second try. Caio's first try gets no reply and his second is refused, and the
 * first then takes effect after all.
 */
function races() {
  const visits = [
    visit('ana-a', 'ana', 'A', 1005, 5005, 'move'),
    visit('ana-b', 'ana', 'B', 5005, 9005, 'checkout'),
    visit('bia-a', 'bia', 'A', 7005),
    visit('caio-b', 'caio', 'B', 9500),
  ];
  const [anaInA, anaInB, biaInA] = visits;
  const scans = [
    scan('enter', 'ana', 'A', success(1000, 201, anaInA, 1005), success(2000, 201, anaInA, 1005)),
    scan('refused', 'bia', 'A', full(3000)),
    scan('move', 'ana', 'B', success(5000, 201, anaInB, 5005)),
    scan('retried', 'bia', 'A', attempt(7000, 503), success(8000, 201, biaInA, 7005)),
    scan('in-doubt', 'caio', 'B', attempt(6000, null), full(8000)),
    scan('leave', 'ana', null, success(9000, 200, anaInB, 9005)),
    scan('again', 'bia', 'A', success(11_000, 200, biaInA, 7005)),
  ];
  return { visits, scans, events: [...visits.flatMap(eventsOf), ...eventsOf(anaInA)] };
}

/**
 * Room U has three seats, which an upload fills. Dora's visit falls due, and Hugo gets her seat. Iara
 * displaces Edu. Gil scanned lately, so Juca is refused. Fabi had left long before.
 */
function forgotten() {
  const uploaded = [
    visit('dora-u', 'dora', 'U', 6000 - 12 * HOUR, 6000, 'max_stay'),
    visit('edu-u', 'edu', 'U', -HOUR, 7505, 'displaced'),
    visit('fabi-u', 'fabi', 'U', -3 * HOUR, -2 * HOUR, 'checkout'),
    visit('gil-u', 'gil', 'U', -60_000),
  ];
  const live = [visit('hugo-u', 'hugo', 'U', 7005), visit('iara-u', 'iara', 'U', 7505)];
  const offline = (studentId, direction, scannedAt) => ({
    ...{ key: `${studentId}-${direction}`, studentId, roomId: 'U', direction, scannedAt },
  });
  const sent = [
    ...uploaded.map((it) => offline(it.studentId, 'in', it.checkedInAt)),
    offline('fabi', 'out', -2 * HOUR),
  ];
  const reply = (sentAt, status) => attempt(sentAt, 200, { results: sent.map(() => status) });
  return {
    visits: [...uploaded, ...live],
    uploads: [{ scans: sent, attempts: [reply(4100, 'recorded'), reply(4200, 'duplicate')] }],
    scans: [
      ...live.map((it) =>
        scan(it.studentId, it.studentId, 'U', success(it.checkedInAt - 5, 201, it, it.checkedInAt)),
      ),
      scan('juca', 'juca', 'U', full(8000)),
    ],
    events: [
      ...uploaded.map((it) => ({ ...eventsOf(it).at(-1), type: 'AttendanceCorrected' })),
      ...live.flatMap(eventsOf),
    ],
  };
}

const job = (id, connection, createdAt, results, more = {}) => ({
  ...{ id, connection, status: 'completed', createdAt, finishedAt: createdAt + 2000, results },
  ...{ created: 0, updated: 0, unchanged: 0, ...more },
});

const record = (connection, key, version, json, updatedAt, isDeleted = false) => ({
  ...{ id: key, connection, account: 'a', key, json, version, updatedAt, isDeleted },
});

/** While the first job runs, `gone` is removed and `late` is added. `edited` changes before the second. */
function changingSource() {
  const row = (key, revisions, more = {}) => ({
    ...{ account: 'a', key, revisions, addedAt: -5000, removedAt: null, ...more },
  });
  const rows = [
    row('kept', ['k']),
    row('edited', ['e0', 'e1']),
    row('gone', ['g'], { removedAt: 2000 }),
    row('late', ['l'], { addedAt: 2000 }),
  ];
  const feed = [
    record('list', 'edited', 1, 'e0', 1500),
    record('list', 'gone', 1, 'g', 1500),
    record('list', 'kept', 1, 'k', 1500),
    record('list', 'edited', 2, 'e1', 11_500),
    record('list', 'late', 1, 'l', 11_500),
    record('list', 'gone', 2, 'g', 11_500, true),
  ];
  const jobs = [
    job('first', 'list', 1000, ['kept', 'edited', 'gone'], { created: 3 }),
    job('last', 'list', 11_000, ['kept', 'edited', 'late'], { created: 1 }),
  ];
  const connection = { connection: 'list', jobIds: ['first', 'last'], rows, feed };
  return { connection, jobs, records: feed.slice(2), versions: feed };
}

const recordEvent = ({ id, connection, account, key, version, isDeleted }) => ({
  id: `${id}-${version}`,
  type: isDeleted ? 'RecordDeleted' : 'RecordChanged',
  subject: id,
  data: { connection, account, key, version },
});

/** Sync hears of it a little late. */
function revocation() {
  const use = (service, sentAt, status) =>
    attempt(sentAt, status, { service, replica: `${service}-1` });
  const uses = [
    use('checkin', 4100, 200),
    use('checkin', 5100, 401),
    use('sync', 5100, 200),
    use('analytics', 12_000, 401),
    use('sync', 12_000, 401),
  ];
  return { tokenId: 'token', askedAt: 4500, acknowledgedAt: 5000, uses };
}

function providerCalls() {
  const on = (credential, at, more = {}) => arrival(at, { credential, ...more });
  return [
    ...[1000, 1100, 2000, 10_100, 10_200].map((at) => arrival(at)),
    on('calendar', 9000),
    on('calendar', 9900, { path: '/live-0' }),
    on('calendar', 10_100),
    on('throttled', 1000, { status: 429, blockMs: 2000 }),
    on('throttled', 3100, { status: 429 }),
  ];
}

export function validHistory() {
  const [doors, offline, changing] = [races(), forgotten(), changingSource()];
  const visits = [...doors.visits, ...offline.visits];
  const steady = record('steady', '1', 1, '{"id":"1"}', 2000);
  const rooms = [
    { id: 'A', capacity: 1, visits: 2 },
    { id: 'B', capacity: 1, visits: 2 },
    { id: 'U', capacity: 3, visits: 6 },
  ];
  const history = {
    size: 'cluster',
    seed: 1,
    rooms: rooms.map(({ id, capacity }) => ({ id, capacity })),
    quotas: [
      { credential: 'key', limit: 2, windowMs: 1000, concurrency: 1, isScarce: true },
      { credential: 'calendar', limit: 2, windowMs: 10_000, concurrency: 1, isCalendar: true },
    ],
    doorReplicas: ['checkin-1'],
    startedAt: 0,
    faults: [
      { kind: 'rolling-restart', target: 'all', from: 500, to: 4000 },
      { kind: 'freeze', target: 'sync-1', from: 6000, to: 10_000 },
    ],
    crashes: [],
    stalls: [],
    scans: [...doors.scans, ...offline.scans],
    uploads: offline.uploads,
    revocations: [revocation()],
    gatewayCalls: [
      attempt(9890, 200, { path: '/live-0', answeredPath: '/live-0' }),
      attempt(9950, 429, { path: '/live-1', reason: 'no_permit' }),
    ],
    calls: [{ request: 'POST /jobs', ...attempt(600, 202) }],
    connections: [
      {
        connection: 'steady',
        jobIds: ['job'],
        records: [{ account: 'a', key: '1', json: steady.json }],
      },
    ],
    changing: [changing.connection],
    calendarConnection: 'calendar',
    arrivals: providerCalls(),
    readAt: 15_000,
    tables: {
      visits,
      seatCounters: rooms.map(({ id, capacity }) => ({ roomId: id, occupancy: capacity })),
      refusalIds: ['r1', 'r2'],
      analyticsVisits: visits,
      analyticsRefusalIds: ['r1', 'r2'],
      jobs: [
        job('job', 'steady', 600, ['1'], { created: 1 }),
        job('minute', 'calendar', 600, [], { status: 'running', finishedAt: null }),
        ...changing.jobs,
      ],
      records: [steady, ...changing.records],
      outboxRows: 0,
      deadLetters: 0,
    },
    reports: {
      rooms: rooms.map(({ id, capacity, visits }) => ({
        ...{ roomId: id, occupancy: capacity, visits, dailyVisits: visits, peak: capacity },
      })),
      records: 7,
    },
    destination: changing.records.map(({ updatedAt, ...state }) => state),
    events: [
      ...doors.events,
      ...offline.events,
      ...[...changing.versions, steady].map(recordEvent),
    ],
  };
  // No part is shared with another, so a test can change one alone.
  return JSON.parse(JSON.stringify(history));
}
