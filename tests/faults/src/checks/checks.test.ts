import { arrival, attempt, validHistory } from '../../test/valid-history.js';
import { checkHistory } from './index.js';

const scan = (h, key) => h.scans.find((it) => it.key === key);
const visit = (h, id) => h.tables.visits.find((it) => it.id === id);
const resend = (h, key, index, sentAt) =>
  Object.assign(scan(h, key).attempts[index], { sentAt, endedAt: sentAt + 10 });
const violations = (history) => Object.values(checkHistory(history)).flat();

/** For each check: a text that it must report, and the change to a valid history that causes it. */
const CORRUPTIONS = {
  'no admission to a full room': {
    'held 2 .* as clients were told': (h) => resend(h, 'retried', 1, 4000),
    'held 2 .* by the stored times': (h) => (visit(h, 'bia-a').checkedInAt = 5004),
    'counts 0 seats taken': (h) => (h.tables.seatCounters[0].occupancy = 0),
  },
  'no student in two rooms': {
    'at once, by the stored times': (h) => (visit(h, 'ana-a').checkedOutAt = 5006),
    'ana-a and ana-b at once': (h) => (visit(h, 'ana-a').checkedOutAt = null),
    'at once, as clients were told': (h) =>
      h.scans.push({
        ...scan(h, 'enter'),
        attempts: [{ ...scan(h, 'enter').attempts[0], status: 200, sentAt: 6000, endedAt: 6010 }],
      }),
  },
  'no refusal of a free seat': {
    'refused was refused at 00:00:00.910': (h) => resend(h, 'refused', 0, 900),
    'refused was refused at 00:00:05.030': (h) => resend(h, 'refused', 0, 5020),
    'room A of 2 held at most 1': (h) => (h.rooms[0].capacity = 2),
  },
  'every check-in there once': {
    'retried was told .* stored is undefined': (h) => h.tables.visits.splice(2, 1),
    'leave was told': (h) => (visit(h, 'ana-b').checkedOutAt = null),
    'two different successes': (h) => (scan(h, 'enter').attempts[1].status = 200),
    'refused after it had succeeded': (h) => scan(h, 'enter').attempts.push(attempt(3000, 409)),
    'twin was opened by no scan': (h) => h.tables.visits.push({ ...visit(h, 'bia-a'), id: 'twin' }),
    'caio-b was opened by no scan': (h) => scan(h, 'in-doubt').attempts.shift(),
    'opened by 2 scans': (h) => (scan(h, 'again').attempts[0].status = 201),
    'checked out by no scan': (h) =>
      Object.assign(visit(h, 'bia-a'), { checkedOutAt: 12_000, closedBy: 'checkout' }),
    'ended by max_stay': (h) =>
      Object.assign(visit(h, 'bia-a'), { checkedOutAt: 12_000, closedBy: 'max_stay' }),
    'not when it happened': (h) => (visit(h, 'bia-a').checkedInAt = 10_000),
    'told not_checked_in during': (h) =>
      scan(h, 'leave').attempts.unshift(attempt(7000, 409, { reason: 'not_checked_in' })),
    'AttendanceCheckedIn ana-b is missing': (h) => h.events.splice(2, 1),
    'ana-a is there 2 times': (h) => (h.events[0].id = 'another'),
    'ghost should not exist': (h) => h.events.push({ ...h.events[0], subject: 'ghost' }),
  },
  'analytics equals check-in': {
    'visit caio-b is missing': (h) => h.tables.analyticsVisits.pop(),
    'visit ana-a is .* should be': (h) => (h.tables.analyticsVisits[0].checkedOutAt = null),
    'refusal r2 is missing': (h) => h.tables.analyticsRefusalIds.pop(),
    '"visits":3': (h) => (h.reports.rooms[0].visits += 1),
    '"dailyVisits":1': (h) => (h.reports.rooms[0].dailyVisits -= 1),
    'counts 2 records': (h) => (h.reports.records += 1),
  },
  'every record there once': {
    'record feed/a/1 is missing': (h) => h.tables.records.pop(),
    'record feed/a/1 is there 2 times': (h) => h.tables.records.push(h.tables.records[0]),
    '"version":2': (h) => (h.tables.records[0].version = 2),
    'event feed/a/1 is missing': (h) => h.events.pop(),
    'event feed/a/1 is there 2 times': (h) => h.events.push({ ...h.events.at(-1), id: 'another' }),
    'job lost is missing': (h) => h.connections[0].jobIds.push('lost'),
    '"status":"failed"': (h) => (h.tables.jobs[0].status = 'failed'),
    '"unchanged":1': (h) => (h.tables.jobs[0].unchanged = 1),
    'created 2 of 1': (h) => h.tables.jobs.push({ ...h.tables.jobs[0], id: 'rival' }),
  },
  'no quota exceeded': {
    '3 calls of 2 in the 1000 ms to 00:00:01.999': (h) => (h.arrivals[2].arrivedAt = 1999),
    '2 calls of 1 in flight': (h) => (h.arrivals[0].answeredAt = 1101),
  },
  'everything drains': {
    'left 60001 ms after': (h) => (h.readAt = 70_001),
    'still in an outbox': (h) => (h.tables.outboxRows = 1),
    'still waiting': (h) => (h.tables.jobs[0].status = 'waiting'),
    'has not caught up': (h) => h.tables.analyticsVisits.pop(),
    'dead letters': (h) => (h.tables.deadLetters = 1),
    'retried was never answered': (h) => scan(h, 'retried').attempts.pop(),
  },
  'a rolling restart fails no request': {
    'enter got no reply': (h) => scan(h, 'enter').attempts.push(attempt(900, null)),
    'POST /jobs got 503': (h) => (h.calls[0].status = 503),
    'no request was made': (h) => (h.faults[0].to = 550),
  },
  'failures are clean': {
    'retried got 500': (h) => (scan(h, 'retried').attempts[0].status = 500),
    'ended by itself': (h) => h.crashes.push('sync-1 ended by itself'),
  },
  'work gets done': {
    'no admissions': (h) => (h.scans = []),
    'no provider calls': (h) => (h.arrivals = []),
    'nobody was admitted from': (h) => (h.faults[1].to = 40_000),
    'checkin-2 answered no scan': (h) => h.doorReplicas.push('checkin-2'),
    'never used more than 2 of its 3': (h) => (h.quotas[0].limit = 3),
    'stopped no scan': (h) => h.faults.push({ kind: 'full-disk', from: 1000, to: 2000 }),
  },
};

test('a valid history passes every check, and every check has a corrupted history to fail on', () => {
  expect(checkHistory(validHistory())).toEqual(
    Object.fromEntries(Object.keys(CORRUPTIONS).map((name) => [name, []])),
  );
});

describe.each(Object.entries(CORRUPTIONS))('%s', (name, corruptions) => {
  test.each(Object.entries(corruptions))('fails with "%s"', (message, corrupt) => {
    const history = validHistory();
    corrupt(history);
    expect(checkHistory(history)[name]).toContainEqual(expect.stringMatching(message));
  });
});

test('a refusal is right if the room may have been full at any moment during the request', () => {
  const history = validHistory();
  resend(history, 'refused', 0, 995);
  expect(violations(history)).toEqual([]);
});

test.each([
  ['was begun before its own replica thawed', { begunAt: 5999 }, 0],
  ['was begun after the thaw', { begunAt: 10_001 }, 1],
  ['came from another replica', { begunAt: 5999, replica: 'sync-2' }, 1],
])('a call over the quota that %s (%j) counts as %d violations', (_, call, count) => {
  const history = validHistory();
  history.arrivals.push(arrival(10_010, call));
  expect(violations(history)).toHaveLength(count);
});
