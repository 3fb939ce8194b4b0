import { arrival, attempt, validHistory } from '../../test/valid-history.js';
import { checkHistory } from './index.js';

const scan = (h, key) => h.scans.find((it) => it.key === key);
const visit = (h, id) => h.tables.visits.find((it) => it.id === id);
const job = (h, id) => h.tables.jobs.find((it) => it.id === id);
const record = (h, id) => h.tables.records.find((it) => it.id === id);
const event = (h, id) => h.events.find((it) => it.id === id);
const drop = (items, id) =>
  items.splice(
    items.findIndex((it) => it.id === id),
    1,
  );
const loseTopics = (h, to) =>
  h.faults.push({ kind: 'lose-topic', detail: 'attendance.events, sync.events', from: 0, to });
const correction = (h, id) => ({ ...event(h, id), id: 'again', type: 'AttendanceCorrected' });
const resend = (h, key, index, sentAt) =>
  Object.assign(scan(h, key).attempts[index], { sentAt, endedAt: sentAt + 10 });
const violations = (history) => Object.values(checkHistory(history)).flat();

/** For each check: a text that it must report, and the change to a valid history that causes it. */
const CORRUPTIONS = {
  'no admission to a full room': {
    'held 2 .* as clients were told': (h) => resend(h, 'retried', 1, 4000),
    'held 2 .* by the stored times': (h) => (visit(h, 'bia-a').checkedInAt = 5004),
    'room U of 3 held 4 .* stored times': (h) => (visit(h, 'edu-u').checkedOutAt = 7506),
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
    'juca was refused .* at most 2': (h) => (visit(h, 'gil-u').checkedInAt = -46 * 60_000),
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
  },
  'every upload there once': {
    'visit of gil is missing': (h) => drop(h.tables.visits, 'gil-u'),
    'visit of gil is there 2 times': (h) => h.tables.visits.push(visit(h, 'gil-u')),
    '"entered":0': (h) => (visit(h, 'gil-u').checkedInAt = 0),
    'visit of fabi is .*"left":null': (h) => (visit(h, 'fabi-u').closedBy = 'displaced'),
    'dora-in was recorded twice': (h) => (h.uploads[0].attempts[1].results[0] = 'recorded'),
    'dora-in was rejected': (h) => (h.uploads[0].attempts[1].results[0] = 'rejected'),
    'dora-in was never answered': (h) => (h.uploads[0].attempts = [attempt(4100, 503)]),
  },
  'forgotten visits end by the rule': {
    'dora-u went on after it was due': (h) => (visit(h, 'dora-u').checkedOutAt = 6001),
    'dora-u went on after': (h) =>
      Object.assign(visit(h, 'dora-u'), { checkedOutAt: null, closedBy: null }),
    'ended by max_stay at 00:00:05.999': (h) => (visit(h, 'dora-u').checkedOutAt = 5999),
    'ended by emptied': (h) => (visit(h, 'edu-u').closedBy = 'emptied'),
    'while its seat was held': (h) => (visit(h, 'edu-u').checkedInAt = -44 * 60_000),
    'when nobody came': (h) => (visit(h, 'edu-u').checkedOutAt = 7504),
    'when a seat was free': (h) => (h.rooms[2].capacity = 4),
    'before an older one': (h) => (visit(h, 'gil-u').checkedInAt = -90 * 60_000),
  },
  'revocations hold': {
    'got 200 from checkin-1 .* after it was revoked': (h) =>
      (h.revocations[0].uses[0].sentAt = 5001),
    'got 401 from checkin-1 .* for no cause': (h) => (h.revocations[0].uses[0].status = 401),
    'got 500 from sync-1': (h) => (h.revocations[0].uses[2].status = 500),
    'sync at sync-1 still takes': (h) => h.revocations[0].uses.pop(),
    'analytics never refused': (h) => (h.revocations[0].uses[3].status = null),
  },
  'analytics equals check-in': {
    'visit caio-b is missing': (h) => drop(h.tables.analyticsVisits, 'caio-b'),
    'visit ana-a is .* should be': (h) => (h.tables.analyticsVisits[0].checkedOutAt = null),
    'refusal r2 is missing': (h) => h.tables.analyticsRefusalIds.pop(),
    '"visits":3': (h) => (h.reports.rooms[0].visits += 1),
    '"dailyVisits":1': (h) => (h.reports.rooms[0].dailyVisits -= 1),
    'counts 8 records': (h) => (h.reports.records += 1),
  },
  'every record there once': {
    'record steady/a/1 is missing': (h) => h.tables.records.shift(),
    '"isDeleted":true': (h) => (h.tables.records[0].isDeleted = true),
    'record steady/a/1 is there 2 times': (h) => h.tables.records.push(h.tables.records[0]),
    '"version":2': (h) => (h.tables.records[0].version = 2),
    'job lost is missing': (h) => h.connections[0].jobIds.push('lost'),
    '"status":"failed"': (h) => (h.tables.jobs[0].status = 'failed'),
    '"unchanged":1': (h) => (h.tables.jobs[0].unchanged = 1),
    'created 2 of 1': (h) => h.tables.jobs.push({ ...h.tables.jobs[0], id: 'rival' }),
  },
  'no job passes over a row': {
    'job first completed without list/a/kept': (h) => job(h, 'first').results.shift(),
    'job last completed without list/a/late': (h) => job(h, 'last').results.pop(),
    'job last completed without list/a/gone': (h) => (h.changing[0].rows[2].removedAt = 14_001),
  },
  'records follow the source': {
    'kept v1 is x, which the source never held': (h) => (h.changing[0].feed[2].json = 'x'),
    'edited v2 went back to e0': (h) => (record(h, 'edited').json = 'e0'),
    'kept v1 is marked as deleted': (h) => (h.changing[0].feed[2].isDeleted = true),
    'gone is g, and at the source it is gone': (h) => (record(h, 'gone').isDeleted = false),
    'kept is k, and at the source it is k1': (h) => h.changing[0].rows[0].revisions.push('k1'),
    'late is gone, and at the source it is l': (h) => drop(h.tables.records, 'late'),
    'last job of list ended as failed': (h) => (job(h, 'last').status = 'failed'),
    'created 5 of 4': (h) => (job(h, 'last').created = 2),
  },
  'the feed gives each change once': {
    'kept v1 came after v1': (h) => h.changing[0].feed.push(h.changing[0].feed[2]),
    'edited v1 came after v2': (h) => h.changing[0].feed.reverse(),
    'copy of list/a/kept is missing': (h) => drop(h.changing[0].feed, 'kept'),
    'copy of list/a/gone is .*"isDeleted":false': (h) => h.changing[0].feed.pop(),
  },
  'the destination is in step': {
    'list/a/kept is missing': (h) => drop(h.destination, 'kept'),
    'list/a/kept is there 2 times': (h) => h.destination.push(h.destination[0]),
    '"json":"e0"': (h) => (h.destination[1].json = 'e0'),
    'list/a/gone is .*"isDeleted":false': (h) => (h.destination[3].isDeleted = false),
  },
  'every change has its event': {
    'AttendanceCheckedIn ana-b is missing': (h) => drop(h.events, 'ana-b-in'),
    'ana-a is there 2 times': (h) => (h.events[0].id = 'another'),
    'ana-b is .*"closedBy":"staff"': (h) => (event(h, 'ana-b-out').data.closedBy = 'staff'),
    'ghost should not exist': (h) => h.events.push({ ...h.events[0], subject: 'ghost' }),
    'Corrected ana-b should not exist': (h) => h.events.push(correction(h, 'ana-b-out')),
    'newest events of .*edu-u': (h) => drop(h.events, 'edu-u-out'),
    'newest events of .*gil-u': (h) => (event(h, 'gil-u-in').data.roomId = 'A'),
    'event steady/a/1 v1 is missing': (h) => h.events.pop(),
    'event steady/a/1 v1 is there 2 times': (h) => h.events.push({ ...h.events.at(-1), id: '2' }),
    'event list/a/edited v1 is missing': (h) => drop(h.events, 'edited-1'),
    'gone v2 is .*"isDeleted":false': (h) => (event(h, 'gone-2').type = 'RecordChanged'),
    'CheckedIn bia-a is missing': (h) => [loseTopics(h, 4000), drop(h.events, 'bia-a-in')],
    'list/a/late v1 is missing': (h) => [loseTopics(h, 4000), drop(h.events, 'late-1')],
  },
  'blocks are obeyed': {
    'blocked at 00:00:01.050, and called at 00:00:02.500': (h) =>
      (h.arrivals.at(-1).arrivedAt = 2500),
  },
  'jobs outwait the calendar': {
    'job minute ended as failed': (h) => (job(h, 'minute').status = 'failed'),
  },
  'the gateway sends a call once': {
    'live-0 reached the provider 2 times': (h) => (h.arrivals[0].path = '/live-0'),
    'live-1 got no_permit, and was made': (h) => (h.arrivals[0].path = '/live-1'),
    'live-0 got 200 ./live-1.': (h) => (h.gatewayCalls[0].answeredPath = '/live-1'),
    'live-0 got 500': (h) => (h.gatewayCalls[0].status = 500),
  },
  'no quota exceeded': {
    'calendar made 3 calls of 2': (h) => (h.arrivals[7].arrivedAt = 9999),
    '3 calls of 2 in the 1000 ms to 00:00:01.999': (h) => (h.arrivals[2].arrivedAt = 1999),
    '2 calls of 1 in flight': (h) => (h.arrivals[0].answeredAt = 1101),
  },
  'everything drains': {
    'left 60001 ms after': (h) => (h.readAt = 70_001),
    'still in an outbox': (h) => (h.tables.outboxRows = 1),
    'still waiting': (h) => (h.tables.jobs[0].status = 'waiting'),
    'analytics has not caught up': (h) => h.tables.analyticsVisits.pop(),
    'feed has not caught up': (h) => h.changing[0].feed.pop(),
    'destination has not caught up': (h) => h.destination.pop(),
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
    'an upload got 500': (h) => (h.uploads[0].attempts[1].status = 500),
    'ended by itself': (h) => h.crashes.push('sync-1 ended by itself'),
  },
  'work gets done': {
    'no admissions': (h) => (h.scans = []),
    'no provider calls': (h) => (h.arrivals = []),
    'no uploaded scans': (h) => (h.uploads = []),
    'no scans uploaded again': (h) => h.uploads[0].attempts.pop(),
    'no overdue visits': (h) => drop(h.tables.visits, 'dora-u'),
    'no displaced visits': (h) => drop(h.tables.visits, 'edu-u'),
    'no revocations': (h) => (h.revocations = []),
    'no 429s': (h) => h.arrivals.pop(),
    'no blocks': (h) => delete h.arrivals.at(-2).blockMs,
    'no gateway calls': (h) => h.gatewayCalls.shift(),
    'no gateway refusals': (h) => h.gatewayCalls.pop(),
    'no edits in the feed': (h) => h.changing[0].feed.splice(3, 1),
    'no deletions in the feed': (h) => h.changing[0].feed.pop(),
    'no rows in the destination': (h) => (h.destination = []),
    'no job of list completed while': (h) => (job(h, 'first').status = 'completed_with_failures'),
    'calendar never used more than 3 of its 4': (h) =>
      Object.assign(h.quotas[1], { limit: 4, isScarce: true }),
    'stopped no request': (h) => h.faults.push({ kind: 'read-only', from: 1000, to: 2000 }),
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

test('a job that says it may have missed a row has given no false answer', () => {
  const history = validHistory();
  Object.assign(job(history, 'first'), { status: 'completed_with_failures', results: [] });
  expect(checkHistory(history)['no job passes over a row']).toEqual([]);
});

test('a lost topic excuses the events from before it, and those of the rebuild', () => {
  const history = validHistory();
  loseTopics(history, 6000);
  history.events.push(correction(history, 'ana-b-in'));
  for (const id of ['ana-b-in', 'kept-1']) drop(history.events, id);
  expect(violations(history)).toEqual([]);
});

test.each([
  ['sync-1', 0],
  ['sync-2', 1],
])(
  'a call during a block that sync-1 got, after a kill of %s, counts %d times',
  (target, count) => {
    const history = validHistory();
    history.arrivals.at(-1).arrivedAt = 2500;
    history.faults.push({ kind: 'kill', target, from: 1040, to: 2400 });
    expect(violations(history)).toHaveLength(count);
  },
);

test.each([
  ['was begun before its own replica thawed', { begunAt: 5999 }, 0],
  ['was begun after the thaw', { begunAt: 10_001 }, 1],
  ['came from another replica', { begunAt: 5999, replica: 'sync-2' }, 1],
])('a call over the quota that %s (%j) counts as %d violations', (_, call, count) => {
  const history = validHistory();
  history.arrivals.push(arrival(10_010, call));
  expect(violations(history)).toHaveLength(count);
});
