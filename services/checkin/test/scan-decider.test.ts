import { hash } from 'node:crypto';
import { at, daily, MAX_STAY_MS } from './campus.js';
import { Guesses } from '../src/door/refusals/guesses.js';
import { ScanDecider } from '../src/door/live/scan-decider.js';

/** One seat, and the students `ana` and `rui`. Each call is a batch of its own. */
function door(fields = {}) {
  const room = { id: 'A', capacity: 1, occupancy: 0, timeZone: 'UTC', ...fields };
  const students = new Map(['ana', 'rui'].map((id) => [id, { id, active: true }]));
  const snapshot = {
    students,
    rooms: new Map([['A', room]]),
    timetabled: new Map(),
    openVisits: new Map(),
    endedVisits: new Map(),
    unconfirmed: new Set(),
    receipts: new Map(),
    guesses: new Guesses(),
    contendedRooms: new Set(),
    roomsWithLockedOccupant: new Set(),
  };
  const enter = (value, hours, more = {}) => {
    const caller = { id: 'k', role: 'kiosk', roomId: 'A' };
    const scan = {
      direction: 'in',
      roomId: 'A',
      identity: { method: 'CARD', value },
      caller,
      ...more,
    };
    const studentIds = new Map(students.has(value) ? [[scan, value]] : []);
    const decider = new ScanDecider(
      { ...snapshot, studentIds, now: at(hours) },
      { maxStayMs: MAX_STAY_MS, guessesPerMinute: 2 },
      (parts) => hash('sha256', parts.join()),
    );
    const decision = decider.decide(scan);
    return { outcome: decision.reason ?? decision.kind, ...decider.changes };
  };
  return { room, snapshot, enter };
}

test('a scan that needs the seat closes an overdue visit, at the time when it should have ended', () => {
  const { enter, room } = door();
  enter('ana', 9);
  expect(enter('rui', 20.99).outcome).toBe('capacity_exceeded');
  expect(enter('rui', 60)).toMatchObject({
    outcome: 'entered',
    visits: [
      { studentId: 'ana', checkedOutAt: at(21), closedBy: 'max_stay' },
      { studentId: 'rui' },
    ],
  });
  expect(room.occupancy).toBe(1);
});

test("a scan waits, and is not refused, while an overdue visit's student is locked", () => {
  const { enter, snapshot } = door({ occupancy: 1 });
  snapshot.roomsWithLockedOccupant.add('A');
  expect(enter('rui', 9)).toMatchObject({ outcome: 'contended', refusals: [], facts: [] });
});

test('a scan the next morning opens a new visit, and one just after midnight renews the old', () => {
  const { enter } = door();
  enter('ana', 9);
  expect(enter('ana', 33.1).outcome).toBe('entered');
  enter('rui', 46);
  expect(enter('rui', 50).outcome).toBe('repeated');
});

test('opening hours decide who enters and when their visit closes', () => {
  const { enter } = door({ openingHours: daily('08:00', '18:00') });
  expect(enter('ana', 7.99).outcome).toBe('room_closed');
  expect(enter('ana', 8).visits).toMatchObject([{ dueAt: at(18) }]);
  expect(enter('ana', 18)).toMatchObject({
    outcome: 'room_closed',
    visits: [{ closedBy: 'closing_time' }],
  });
});

test('a repeated key gets its first reply, even after the door code expired or the guess limit was hit', () => {
  const { enter } = door();
  const scan = { doorCodeExpiresAt: at(9.01), key: { id: 'key', fingerprint: 'f' } };
  expect(enter('ana', 9, scan).outcome).toBe('entered');
  expect(enter('rui', 9.01, { doorCodeExpiresAt: at(9.01) }).outcome).toBe('door_code_expired');
  const outcomes = ['x', 'y', 'z', 'rui'].map((value) => enter(value, 10).outcome);
  expect(outcomes).toEqual([
    'student_not_found',
    'student_not_found',
    'too_many_guesses',
    'too_many_guesses',
  ]);
  expect(enter('ana', 10, scan).outcome).toBe('repeated');
});
