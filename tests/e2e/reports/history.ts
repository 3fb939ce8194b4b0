import { cloudEvent } from '../support/messages.js';

export const STEP_MS = 15 * 60_000;
export const DAYS = 80;

const ZONES = ['America/Sao_Paulo', 'America/New_York', 'Australia/Lord_Howe', 'Asia/Kathmandu'];
const TIMETABLES = [
  null,
  [{ days: ['mon', 'tue', 'wed', 'thu', 'fri'], opens: '08:00', closes: '18:30' }],
  [
    { days: ['sat', 'sun', 'wed'], opens: '20:00', closes: '05:00' },
    { days: ['sun', 'mon'], opens: '04:00', closes: '12:00' },
  ],
];
const ENDINGS = [
  'checkout',
  'checkout',
  'move',
  'staff',
  'closing_time',
  'max_stay',
  'displaced',
  'from_a_later_release',
];

const iso = (time) => new Date(time).toISOString();

export function randomSource(seed) {
  let state = seed * 7919;
  const below = (count) => (state = (state * 48271) % 2147483647) % count;
  return {
    below,
    pick: (choices) => choices[below(choices.length)],
    shuffled: (items) =>
      items
        .map((item) => ({ item, place: below(1e9) }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
  };
}

/** Meetings that are then moved or cancelled, and closures of which some are deleted. */
function makeTimetable(seed, rooms, busyDates) {
  const { below, pick } = randomSource(seed + 100);
  const events = [];
  const announce = (type, id, versions, time?) => {
    const states = versions.map((state, index) => ({ ...state, version: index + 1 }));
    events.push(...states.map((data) => cloudEvent(type, id, data, time)));
    return states.at(-1);
  };
  const anyPlace = () => {
    const start = Date.parse(pick(busyDates)) + (below(288) - 96) * STEP_MS;
    const roomIds = [...new Set([pick(rooms), pick(rooms)].map((it) => it.roomId))];
    return { startsAt: iso(start), endsAt: iso(start + (4 + below(8)) * STEP_MS), roomIds };
  };
  const meetings = Array.from({ length: 40 }, (_, number) => {
    const meetingId = `meeting-${seed}-${number}`;
    const first = { meetingId, classId: 'class', ...anyPlace(), cancelled: false };
    const later = pick([[], [], [{ ...first, ...anyPlace() }], [{ ...first, cancelled: true }]]);
    const isLate = number % 2 === 0;
    const time = isLate ? '2020-01-01T00:00:00.000Z' : '2018-01-01T00:00:00.000Z';
    return { ...announce('MeetingChanged', meetingId, [first, ...later], time), isLate };
  });
  const places = [{}, { building: 'north' }, { roomId: pick(rooms).roomId }, {}];
  const closures = places.map((place, number) => {
    const closureId = `closure-${seed}-${number}`;
    const from = Date.parse(busyDates[number % 2]) + (number === 0 ? 96 * STEP_MS : 0);
    const days = {
      from: iso(from).slice(0, 10),
      to: iso(from + below(3) * 96 * STEP_MS).slice(0, 10),
    };
    const added = { closureId, ...days, building: null, roomId: null, ...place, deleted: false };
    const later = number === 3 ? [{ ...added, deleted: true }] : [];
    return announce('ClosureChanged', closureId, [added, ...later]);
  });
  return { meetings, closures, events };
}

/** A campus's final state, and every event on the way to it. `busyDates` draw most of the visits. */
export function makeHistory({ seed, firstDate, busyDates }) {
  const { below, pick } = randomSource(seed);
  const start = Date.parse(firstDate);
  const anyTime = () => start + below(DAYS * 96) * STEP_MS;
  const busyTime = () => Date.parse(pick(busyDates)) + (below(192) - 72) * STEP_MS;
  const events = [];

  const rooms = Array.from({ length: 6 }, (_, number) => {
    const roomId = `room-${seed}-${number}`;
    const times = [anyTime(), anyTime(), busyTime(), anyTime()].sort((a, b) => a - b);
    const versions = times.map((time, index) => ({
      roomId,
      code: roomId,
      capacity: 1 + below(6),
      type: pick(['CLASSROOM', 'LABORATORY']),
      building: pick(['North', 'South', null]),
      timeZone: ZONES[(number + (number === 5 ? index : 0)) % ZONES.length],
      openingHours: pick(TIMETABLES),
      typicalStayMinutes: pick([undefined, 45, 240]),
      closed: below(6) === 0,
      deleted: number === 4 && index === 3,
      changedAt: iso(time),
      version: index + 1,
    }));
    events.push(...versions.map((data) => cloudEvent('RoomChanged', roomId, data)));
    return { ...versions.at(-1), versions };
  });

  const anyVisit = () => {
    const time = below(3) === 0 ? anyTime() : busyTime();
    const steps = below(40) === 0 ? 96 + below(400) : below(30);
    return {
      roomId: pick(rooms).roomId,
      studentId: `student-${below(300)}`,
      checkedInAt: iso(time),
      lastSeenAt: pick([undefined, iso(time + below(steps + 1) * STEP_MS)]),
      classEndsAt: steps % 3 === 0 ? iso(time + 10 * STEP_MS) : undefined,
      checkedOutAt: iso(time + steps * STEP_MS),
      closedBy: pick(ENDINGS),
    };
  };
  const visits = Array.from({ length: 300 }, (_, number) => {
    const checkInId = `visit-${seed}-${number}`;
    const whole = anyVisit();
    const changes = [['AttendanceCheckedIn', { ...whole, checkedOutAt: null, closedBy: null }]];
    if (below(15) > 0) changes.push(['AttendanceCheckedOut', whole]);
    if (below(5) === 0)
      changes.push(['AttendanceCorrected', { ...anyVisit(), voided: below(3) === 0 }]);
    if (below(10) === 0) changes.push(['AttendanceCorrected', { voided: false, studentId: null }]);
    let visit;
    changes.forEach(([type, change], index) => {
      visit = { ...visit, ...change, checkInId, version: index + 1 };
      events.push(cloudEvent(type, checkInId, visit));
    });
    return visit;
  });

  const refusals = Array.from({ length: 40 }, (_, number) => ({
    refusalId: `refusal-${seed}-${number}`,
    roomId: pick(rooms).roomId,
    reason: pick(['capacity_exceeded', 'capacity_exceeded', 'room_closed']),
    refusedAt: iso(anyTime()),
  }));
  // Twice, under different event ids, as a rebuild sends them.
  for (const data of [...refusals, ...refusals])
    events.push(cloudEvent('CheckInRefused', data.refusalId, data));
  const timetable = makeTimetable(seed, rooms, busyDates);
  return { rooms, visits, refusals, ...timetable, events: [...events, ...timetable.events] };
}
