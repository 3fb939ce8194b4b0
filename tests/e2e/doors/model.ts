import { randomSource } from '../reports/history.js';
import { classesAt, facilitiesOf } from './term.js';

/** Times are minutes since a midnight. The story ends on the second day, after one room has closed. */
export const END = 24 * 60 + 18 * 60 + 30;
const HALF_DAY = 12 * 60;

export const STUDENTS = 14;
export const ROOMS = [
  { capacity: 4, seatHoldMinutes: 45, typicalStayMinutes: 120, hours: [8, 18] },
  { capacity: 3, seatHoldMinutes: 45, typicalStayMinutes: 90 },
  { capacity: 3, seatHoldMinutes: null, typicalStayMinutes: 60, hours: [9, 20] },
];

/** `wall` gives what the clocks show at a minute. */
export const NO_TIMETABLE = { rooms: ROOMS, meetings: [], wall: (minute) => minute };

/** What people try to do on two days, each at a minute of its own. */
export function makeScans(seed, forgetting, { rooms, meetings } = NO_TIMETABLE) {
  const { below } = randomSource(seed);
  const scans = new Map();
  const add = (at, scan) => (scans.has(at) ? add(at + 1, scan) : scans.set(at, { at, ...scan }));
  for (const day of [0, 24 * 60]) {
    add(day + 720 + below(240), { does: 'empty', room: below(rooms.length) });
    for (let student = 0; student < STUDENTS; student += 1) {
      for (let at = day + 450 + below(240); at < day + 1100; at += 10 + below(200)) {
        const visit = { student, room: below(rooms.length) };
        const length = 20 + below(160);
        add(at, { does: 'in', ...visit });
        if (below(4) === 0) add(at + 1 + below(length - 10), { does: 'in', ...visit });
        at += length;
        if (below(100) >= forgetting) add(at, { does: 'out', ...visit });
      }
    }
  }
  for (const { room, from, students } of meetings) {
    for (const student of [...students, below(STUDENTS)])
      if (below(5) > 0) add(from - 25 + below(30), { does: 'in', student, room });
  }
  return [...scans.values()].filter(({ at }) => at < END).sort((a, b) => a.at - b.at);
}

function isOpen({ hours, isShutOnSecondDay }, wall) {
  if (isShutOnSecondDay && wall >= 1440) return false;
  return !hours || (wall % 1440 >= hours[0] * 60 && wall % 1440 < hours[1] * 60);
}

/**
 * Lives through the scans minute by minute, and shares no code with the product. With `refusing` it is a
 * live door; without, it records every scan, as an upload does.
 */
export function liveThrough(scans, { refusing, campus = NO_TIMETABLE }) {
  const { rooms, wall } = campus;
  /** By visit: when the class that its last scan was for ends. */
  const classEnds = new Map();
  const visits = [];
  const refused = new Map();
  const inside = (room) => visits.filter((it) => it.room === room && it.to === null);
  const latestOf = (student) => visits.findLast((it) => it.student === student);
  const end = (visit, to, by) => Object.assign(visit, { to, by });
  const isUnseen = ({ by }) => ![null, 'checkout', 'move'].includes(by);

  function enter(scan) {
    const { at, student, room } = scan;
    const { capacity, seatHoldMinutes } = rooms[room];
    const { classEnd, hasPriority, isBarred, keptFor } = classesAt(campus, scan);
    const last = latestOf(student);
    const isInside = last?.to === null && last.room === room;
    if (refusing && !isInside && !isOpen(rooms[room], wall(at)))
      return void refused.set(scan, 'room_closed');
    if (refusing && isBarred) return void refused.set(scan, 'not_enrolled');
    if (isInside) return void classEnds.set(Object.assign(last, { seen: at }), classEnd);

    const givesWay = (visit, laterEnd) =>
      classEnds.get(visit)
        ? classEnds.get(visit) - at <= 15 && classEnds.get(visit) < laterEnd
        : hasPriority || (seatHoldMinutes && at - visit.seen >= seatHoldMinutes);
    const stale = inside(room)
      .filter((it) => givesWay(it, classEnd))
      .sort((a, b) => a.seen - b.seen);
    const isFull = inside(room).length - stale.length >= capacity;
    if (refusing && isFull) return void refused.set(scan, 'capacity_exceeded');
    if (refusing && keptFor) {
      const others = inside(room)
        .filter((it) => !givesWay(it, keptFor.to))
        .filter(
          (it) => !(keptFor.students.includes(it.student) && classEnds.get(it) >= keptFor.to),
        );
      if (keptFor.students.length + others.length >= capacity)
        return void refused.set(scan, 'seats_reserved');
    }
    while (!isFull && inside(room).length >= capacity) {
      const loser = stale.shift();
      end(loser, at, classEnds.get(loser) ? 'class_end' : 'displaced');
    }
    if (last?.to === null) end(last, at, 'move');
    visits.push({ student, room, from: at, seen: at, to: null, by: null });
    classEnds.set(visits.at(-1), classEnd);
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
      const room = rooms[visit.room];
      if (minute === classEnds.get(visit)) end(visit, minute, 'class_end');
      else if (minute - visit.seen >= HALF_DAY) end(visit, minute, 'max_stay');
      else if (isOpen(room, wall(minute - 1)) && !isOpen(room, wall(minute)))
        end(visit, minute, 'closing_time');
    }
    const scan = byMinute.get(minute);
    if (scan?.does === 'in') enter(scan);
    if (scan?.does === 'out') leave(scan);
    if (scan?.does === 'empty') for (const it of inside(scan.room)) end(it, minute, 'emptied');
  }

  const staysIn = (room) =>
    visits.filter((it) => it.room === room).map((it) => stayOf(it, rooms[room], classEnds.get(it)));
  const latest = visits.filter((it) => it === latestOf(it.student));
  return {
    refused,
    visits,
    seats: rooms.map((_, room) => inside(room).length),
    inside: latest.filter(({ to }) => to === null),
    mayBeInside: latest.filter((it) => isUnseen(it) && END - it.seen < HALF_DAY),
    reports: rooms.map((room, index) => reportOn(room, staysIn(index), wall)),
    facilities: rooms.map((_, index) => facilitiesOf(campus, index, staysIn(index), END)),
  };
}

/** A visit as reports count it. */
function stayOf({ from, seen, to, by }, room, classEnd) {
  if (to === null) return { from, to };
  const guess = classEnd ?? seen + room.typicalStayMinutes;
  const isGuess = by === 'move' ? to > guess : by !== 'checkout';
  return { from, to: isGuess ? Math.min(to, guess) : to, isGuess };
}

function reportOn(room, visits, wall) {
  const counted = visits.filter(({ to }) => to !== null);
  const sums = { all: 0, guessed: 0, offered: 0, used: 0, usedByGuess: 0 };
  for (let minute = 0; minute < END; minute += 1) {
    const here = counted.filter(({ from, to }) => from <= minute && minute < to);
    const sure = here.filter(({ isGuess }) => !isGuess).length;
    sums.all += here.length;
    sums.guessed += here.length - sure;
    if (!isOpen(room, wall(minute))) continue;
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
