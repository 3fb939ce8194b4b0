import { randomSource } from '../reports/history.js';

/** Times are minutes since a midnight. The story ends on the second day, after one room has closed. */
export const END = 24 * 60 + 18 * 60 + 30;
const HALF_DAY = 12 * 60;

export const STUDENTS = 14;
export const ROOMS = [
  { capacity: 4, seatHoldMinutes: 45, typicalStayMinutes: 120, hours: [8, 18] },
  { capacity: 3, seatHoldMinutes: 45, typicalStayMinutes: 90 },
  { capacity: 3, seatHoldMinutes: null, typicalStayMinutes: 60, hours: [9, 20] },
];

/** What people try to do on two days, each at a minute of its own. */
export function makeScans(seed, forgetting) {
  const { below } = randomSource(seed);
  const scans = new Map();
  const add = (at, scan) => (scans.has(at) ? add(at + 1, scan) : scans.set(at, { at, ...scan }));
  for (const day of [0, 24 * 60]) {
    add(day + 720 + below(240), { does: 'empty', room: below(ROOMS.length) });
    for (let student = 0; student < STUDENTS; student += 1) {
      for (let at = day + 450 + below(240); at < day + 1100; at += 10 + below(200)) {
        const visit = { student, room: below(ROOMS.length) };
        const length = 20 + below(160);
        add(at, { does: 'in', ...visit });
        if (below(4) === 0) add(at + 1 + below(length - 10), { does: 'in', ...visit });
        at += length;
        if (below(100) >= forgetting) add(at, { does: 'out', ...visit });
      }
    }
  }
  return [...scans.values()].filter(({ at }) => at < END).sort((a, b) => a.at - b.at);
}

const isOpen = ({ hours }, minute) =>
  !hours || (minute % 1440 >= hours[0] * 60 && minute % 1440 < hours[1] * 60);

/**
 * Lives through the scans minute by minute, and shares no code with the product. With `refusing` it is a
 * live door; without, it records every scan, as an upload does.
 */
export function liveThrough(scans, { refusing }) {
  const visits = [];
  const refused = new Map();
  const inside = (room) => visits.filter((it) => it.room === room && it.to === null);
  const latestOf = (student) => visits.findLast((it) => it.student === student);
  const end = (visit, to, by) => Object.assign(visit, { to, by });
  const isUnseen = ({ by }) => ![null, 'checkout', 'move'].includes(by);

  function enter(scan) {
    const { at, student, room } = scan;
    const { capacity, seatHoldMinutes } = ROOMS[room];
    const last = latestOf(student);
    if (last?.to === null && last.room === room) return void (last.seen = at);
    const stale = inside(room)
      .filter(({ seen }) => seatHoldMinutes && at - seen >= seatHoldMinutes)
      .sort((a, b) => a.seen - b.seen);
    const isFull = inside(room).length - stale.length >= capacity;
    if (refusing && !isOpen(ROOMS[room], at)) return void refused.set(scan, 'room_closed');
    if (refusing && isFull) return void refused.set(scan, 'capacity_exceeded');
    while (!isFull && inside(room).length >= capacity) end(stale.shift(), at, 'displaced');
    if (last?.to === null) end(last, at, 'move');
    visits.push({ student, room, from: at, seen: at, to: null, by: null });
  }

  function leave(scan) {
    const last = latestOf(scan.student);
    const isThere = last?.to === null || (last && isUnseen(last) && scan.at - last.seen < HALF_DAY);
    if (isThere && last.room === scan.room) end(last, scan.at, 'checkout');
    else refused.set(scan, 'not_checked_in');
  }

  const byMinute = new Map(scans.map((scan) => [scan.at, scan]));
  for (let minute = 0; minute <= END; minute += 1) {
    for (const visit of visits.filter(({ to }) => to === null)) {
      const room = ROOMS[visit.room];
      if (minute - visit.seen >= HALF_DAY) end(visit, minute, 'max_stay');
      else if (isOpen(room, minute - 1) && !isOpen(room, minute))
        end(visit, minute, 'closing_time');
    }
    const scan = byMinute.get(minute);
    if (scan?.does === 'in') enter(scan);
    if (scan?.does === 'out') leave(scan);
    if (scan?.does === 'empty') for (const it of inside(scan.room)) end(it, minute, 'emptied');
  }

  const latest = visits.filter((it) => it === latestOf(it.student));
  return {
    refused,
    visits,
    seats: ROOMS.map((_, room) => inside(room).length),
    inside: latest.filter(({ to }) => to === null),
    mayBeInside: latest.filter((it) => isUnseen(it) && END - it.seen < HALF_DAY),
    reports: ROOMS.map((room, index) =>
      reportOn(
        room,
        visits.filter((it) => it.room === index),
      ),
    ),
  };
}

function reportOn(room, visits) {
  const counted = visits
    .filter(({ to }) => to !== null)
    .map(({ from, seen, to, by }) => {
      const guess = seen + room.typicalStayMinutes;
      const isGuess = by === 'move' ? to > guess : by !== 'checkout';
      return { from, to: isGuess ? Math.min(to, guess) : to, isGuess };
    });
  const sums = { all: 0, guessed: 0, offered: 0, used: 0, usedByGuess: 0 };
  for (let minute = 0; minute < END; minute += 1) {
    const here = counted.filter(({ from, to }) => from <= minute && minute < to);
    const sure = here.filter(({ isGuess }) => !isGuess).length;
    sums.all += here.length;
    sums.guessed += here.length - sure;
    if (!isOpen(room, minute)) continue;
    const used = Math.max(sure, Math.min(here.length, room.capacity));
    sums.offered += room.capacity;
    sums.used += used;
    sums.usedByGuess += used - sure;
  }
  return {
    visits: visits.length,
    seatHours: sums.all / 60,
    estimatedSeatHours: sums.guessed / 60,
    utilisation: sums.used / sums.offered,
    estimatedUtilisation: sums.usedByGuess / sums.offered,
  };
}
