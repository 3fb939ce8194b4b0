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

/**
 * Two rooms of one seat. Ana enters A, moves to B and leaves. Bia is refused at A, and enters it once
 * Ana has moved, on her second try. Caio's first try gets no reply and his second is refused, and the
 * first then takes effect after all.
 */
export function validHistory() {
  const visits = [
    visit('ana-a', 'ana', 'A', 1005, 5005, 'move'),
    visit('ana-b', 'ana', 'B', 5005, 9005, 'checkout'),
    visit('bia-a', 'bia', 'A', 7005),
    visit('caio-b', 'caio', 'B', 9500),
  ];
  const [anaInA, anaInB, biaInA] = visits;
  const full = (sentAt) => attempt(sentAt, 409, { reason: 'capacity_exceeded' });
  const scan = (key, studentId, roomId, ...attempts) => ({ key, studentId, roomId, attempts });
  const record = { account: 'a', key: '1', json: '{"id":"1"}' };
  const events = [
    ...visits.flatMap(eventsOf),
    ...eventsOf(anaInA),
    {
      id: 'r',
      type: 'RecordChanged',
      subject: 'r',
      data: { connection: 'feed', ...record, version: 1 },
    },
  ];
  return JSON.parse(
    JSON.stringify({
      size: 'cluster',
      seed: 1,
      rooms: ['A', 'B'].map((id) => ({ id, capacity: 1 })),
      quotas: [{ credential: 'key', limit: 2, windowMs: 1000, concurrency: 1 }],
      doorReplicas: ['checkin-1'],
      startedAt: 0,
      faults: [
        { kind: 'rolling-restart', target: 'all', from: 500, to: 4000 },
        { kind: 'freeze', target: 'sync-1', from: 6000, to: 10_000 },
      ],
      crashes: [],
      stalls: [],
      scans: [
        scan(
          'enter',
          'ana',
          'A',
          success(1000, 201, anaInA, 1005),
          success(2000, 201, anaInA, 1005),
        ),
        scan('refused', 'bia', 'A', full(3000)),
        scan('move', 'ana', 'B', success(5000, 201, anaInB, 5005)),
        scan('retried', 'bia', 'A', attempt(7000, 503), success(8000, 201, biaInA, 7005)),
        scan('in-doubt', 'caio', 'B', attempt(6000, null), full(8000)),
        scan('leave', 'ana', null, success(9000, 200, anaInB, 9005)),
        scan('again', 'bia', 'A', success(11_000, 200, biaInA, 7005)),
      ],
      calls: [{ request: 'POST /jobs', ...attempt(600, 202) }],
      connections: [{ connection: 'feed', jobIds: ['job'], records: [record] }],
      arrivals: [1000, 1100, 2000, 10_100, 10_200].map((at) => arrival(at)),
      readAt: 15_000,
      tables: {
        visits,
        seatCounters: ['A', 'B'].map((roomId) => ({ roomId, occupancy: 1 })),
        refusalIds: ['r1', 'r2'],
        analyticsVisits: visits,
        analyticsRefusalIds: ['r1', 'r2'],
        jobs: [
          {
            id: 'job',
            connection: 'feed',
            status: 'completed',
            created: 1,
            updated: 0,
            unchanged: 0,
            results: 1,
          },
        ],
        records: [{ connection: 'feed', ...record, version: 1 }],
        outboxRows: 0,
        deadLetters: 0,
      },
      reports: {
        rooms: ['A', 'B'].map((roomId) => ({
          roomId,
          occupancy: 1,
          visits: 2,
          dailyVisits: 2,
          peak: 1,
        })),
        records: 1,
      },
      events,
    }),
  );
}
