import { DAY_MS } from '@catraca/platform/basics';
import { DAYS, STEP_MS } from './history.js';

const STEP_HOURS = STEP_MS / 3_600_000;
export const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
export const weekdayOf = (date) => WEEKDAYS[(new Date(date).getUTCDay() + 6) % 7];

const formats = new Map();
const clocks = new Map();

function clockAt(time, timeZone) {
  const key = `${time}${timeZone}`;
  if (!clocks.has(key)) {
    if (!formats.has(timeZone)) {
      formats.set(
        timeZone,
        new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' }),
      );
    }
    const [date, clock] = formats.get(timeZone).format(time).split(' ');
    clocks.set(key, { date, clock, hour: Number(clock.slice(0, 2)), weekday: weekdayOf(date) });
  }
  return clocks.get(key);
}

function isOpen({ openingHours, timeZone, closed, deleted }, time) {
  if (closed || deleted) return false;
  const { clock, weekday } = clockAt(time, timeZone);
  const yesterday = WEEKDAYS.at(WEEKDAYS.indexOf(weekday) - 1);
  return (
    openingHours?.some(({ days, opens, closes }) =>
      opens < closes
        ? days.includes(weekday) && clock >= opens && clock < closes
        : (days.includes(weekday) && clock >= opens) ||
          (days.includes(yesterday) && clock < closes),
    ) ?? true
  );
}

const isAutoClosed = ({ closedBy }) => ![null, 'checkout', 'move', 'staff'].includes(closedBy);
const sum = (items, valueOf) => items.reduce((total, item) => total + valueOf(item), 0);
const share = (part, whole) => (whole ? part / whole : null);

/** When the `meetings` of one class end for somebody who scanned at `at`, if they came for any. */
function classEndAt(at, meetings) {
  const times = meetings.map((it) => [Date.parse(it.startsAt), Date.parse(it.endsAt)]);
  const steps = times.some(([start, end]) => start <= at && at < end) ? 1 : 2;
  const endFrom = (reach, known) => {
    const next = times.find(([start, end]) => start <= reach && end > (known ?? at));
    return next ? endFrom(Math.max(reach, next[1] + STEP_MS), next[1]) : known;
  };
  return endFrom(at + steps * STEP_MS, undefined);
}

function counted(visit, { typicalStayMinutes = 120 }, lateMeetings) {
  const end = Date.parse(visit.checkedOutAt);
  const seen = Date.parse(visit.lastSeenAt ?? visit.checkedInAt);
  const guess = visit.classEndsAt
    ? Date.parse(visit.classEndsAt)
    : (classEndAt(seen, lateMeetings) ?? seen + typicalStayMinutes * 60_000);
  const isGuess = isAutoClosed(visit) || (visit.closedBy === 'move' && guess < end);
  return {
    ...visit,
    start: Date.parse(visit.checkedInAt),
    end: isGuess ? Math.min(end, guess) : end,
    isGuess,
  };
}

/** Looks into every room every quarter of an hour. It shares no code with the product. */
export function survey(
  { rooms, visits, refusals, closures = [], meetings = [] },
  firstDate,
  days = DAYS,
) {
  return rooms.flatMap((room) => {
    const late = meetings.filter(
      (it) => it.isLate && !it.cancelled && it.roomIds.includes(room.roomId),
    );
    const own = visits
      .filter((it) => it.roomId === room.roomId && !it.voided)
      .map((it) => counted(it, room, late));
    const open = own.filter((it) => it.checkedOutAt === null);
    const refused = refusals
      .filter((it) => it.roomId === room.roomId && it.reason === 'capacity_exceeded')
      .map((it) => Date.parse(it.refusedAt));
    const shut = closures
      .filter((it) => !it.deleted && (it.roomId ?? room.roomId) === room.roomId)
      .filter((it) => !it.building || it.building === room.building?.toLowerCase());
    const changes = room.versions.map((it) => Date.parse(it.changedAt));
    const since = Math.min(changes[0], ...own.map((it) => it.start));

    return Array.from({ length: (days + 2) * 96 }, (_, step) => {
      const time = Date.parse(firstDate) - DAY_MS + step * STEP_MS;
      const { date, hour, weekday } = clockAt(time, room.timeZone);
      const state =
        room.versions[
          Math.max(
            0,
            changes.findLastIndex((it) => it <= time),
          )
        ];
      return {
        room,
        time,
        date,
        hour,
        weekday,
        capacity: state.capacity,
        since,
        isOpen:
          time >= since &&
          isOpen(state, time) &&
          !shut.some((it) => it.from <= date && date <= it.to),
        begun: own.filter((it) => it.start === time),
        seated: own.filter((it) => it.start <= time && time < it.end),
        stillIn: open.filter(
          (it) => it.start <= time && date <= clockAt(it.start + DAY_MS, room.timeZone).date,
        ).length,
        refusals: refused.filter((it) => it === time).length,
      };
    });
  });
}

/** One room's timetable beside its use. `looks` are all of that room's, and `firstScan` its building's. */
export function facilitiesOf(looks, meetings, { from, to }, firstScan) {
  const isInRange = ({ date }) => from <= date && date <= to;
  const isUsed = (look) => look.seated.length + look.stillIn > 0;
  const booked = meetings
    .filter((it) => !it.cancelled && it.roomIds.includes(looks[0].room.roomId))
    .map((it) => ({ start: Date.parse(it.startsAt), end: Date.parse(it.endsAt) }));
  const during = ({ start, end }) => looks.filter(({ time }) => start <= time && time < end);
  const ended = booked.map(during).filter(([first]) => first && isInRange(first));
  const firstDate = clockAt(firstScan, looks[0].room.timeZone).date;
  const held = ended.filter((steps) => steps.at(-1).date >= firstDate);
  const isBooked = ({ time }) =>
    booked.some(({ start, end }) => start - 2 * STEP_MS <= time && time < end + STEP_MS);
  return {
    meetings: held.length,
    unobservedMeetings: ended.length - held.length,
    emptyMeetings: held.filter((steps) => !steps.slice(1, -1).some(isUsed)).length,
    bookedHours: new Set(held.flat()).size * STEP_HOURS,
    unbookedHours:
      looks.filter((it) => isInRange(it) && isUsed(it) && !isBooked(it)).length * STEP_HOURS,
  };
}

/** The product rounds to four decimals. */
export function near(figures) {
  const loosen = (value) => (typeof value === 'number' ? expect.closeTo(value, 3) : value);
  return Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, loosen(value)]));
}

export function attendanceOf(looks, counts = (visit) => Boolean(visit)) {
  const begun = looks.flatMap((look) => look.begun).filter(counts);
  const seated = looks.flatMap((look) => look.seated).filter(counts);
  const timed = begun.filter((it) => it.checkedOutAt && !it.isGuess);
  return {
    visits: begun.length,
    autoClosedVisits: begun.filter(isAutoClosed).length,
    averageDwellMinutes: share(sum(timed, (it) => it.end - it.start) / 60_000, timed.length),
    seatHours: seated.length * STEP_HOURS,
    estimatedSeatHours: seated.filter((it) => it.isGuess).length * STEP_HOURS,
    autoClosedSeatHours: seated.filter(isAutoClosed).length * STEP_HOURS,
  };
}

export function usageOf(looks) {
  const busy = looks.filter((look) => look.begun.length + look.seated.length + look.stillIn > 0);
  const students = busy.flatMap((look) => look.begun.map((it) => it.studentId));
  const open = looks.filter((look) => look.isOpen);
  const used = open.filter((look) => look.seated.length > 0);
  const frequency = share(used.length, open.length);
  const sure = (look) => look.seated.filter((it) => !it.isGuess).length;
  const guessed = (look) => Math.max(0, Math.min(look.seated.length, look.capacity) - sure(look));
  const seats = sum(used, (look) => look.capacity);
  const occupancy = share(sum(used, sure) + sum(used, guessed), seats);
  const crowds = new Map();
  for (const { date, time, seated, stillIn } of busy) {
    crowds.set(date + time, (crowds.get(date + time) ?? 0) + seated.length + stillIn);
  }
  return {
    ...attendanceOf(busy),
    students: new Set(students.filter(Boolean)).size,
    anonymousVisits: students.filter((id) => id === null).length,
    peak: Math.max(0, ...crowds.values()),
    refusals: sum(looks, (look) => look.refusals),
    openHours: open.length * STEP_HOURS,
    usedHours: used.length * STEP_HOURS,
    fullHours: used.filter((look) => look.seated.length >= look.capacity).length * STEP_HOURS,
    frequency,
    occupancy,
    utilisation: frequency === null ? null : frequency * (occupancy ?? 0),
    estimatedUtilisation:
      frequency === null ? null : frequency * (share(sum(used, guessed), seats) ?? 0),
  };
}
