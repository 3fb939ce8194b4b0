import { randomSource } from '../reports/history.js';

/*
 * The timetable's part of the model. The story begins on a Saturday in London, whose clocks go
 * forward at 01:00 that night.
 */

const CLOCKS_CHANGE = 25 * 60;

const ROOMS = [
  { capacity: 4, seatHoldMinutes: 45, typicalStayMinutes: 120, hours: [8, 18] },
  { capacity: 5, seatHoldMinutes: null, typicalStayMinutes: 30, classAccess: 'enrolled_first' },
  {
    capacity: 3,
    seatHoldMinutes: null,
    typicalStayMinutes: 60,
    hours: [8, 20],
    classAccess: 'enrolled_only',
  },
  { capacity: 3, seatHoldMinutes: 45, typicalStayMinutes: 90, isShutOnSecondDay: true },
];

const REGULARS = 6;

/**
 * Each room has three classes, of which the last has no enrolments. Their students are the room's
 * regulars, and one of the `wanderers` who go everywhere.
 */
export function makeTerm(seed, wanderers) {
  const { below, pick, shuffled } = randomSource(seed);
  const planned = ROOMS.flatMap((_, room) => {
    const regulars = Array.from({ length: REGULARS }, (_, n) => wanderers + room * REGULARS + n);
    const classes = [3, 4, 0].map((size, n) => ({
      code: `${room}-${n}`,
      students: shuffled([...regulars, below(wanderers)]).slice(0, size),
    }));
    return [0, 23 * 60].flatMap((day) => {
      const meetings = [];
      for (let from = day + 510 + below(30); from < day + 900;) {
        const to = from + pick([50, 50, 100]);
        meetings.push({ ...pick([...classes, classes[0], classes[1]]), room, from, to });
        from = to + pick([0, 0, 0, 10, 20, 21, 70]);
      }
      return meetings;
    });
  });
  return {
    rooms: ROOMS,
    students: wanderers + ROOMS.length * REGULARS,
    planned,
    meetings: planned.filter(({ room, from }) => !(ROOMS[room].isShutOnSecondDay && from >= 1440)),
    wall: (minute) => (minute < CLOCKS_CHANGE ? minute : minute + 60),
  };
}

function lastEndCovered(meetings, at, isEnrolled = false) {
  const isUnderWay = (code) =>
    meetings.some((it) => it.from <= at && at < it.to && (!isEnrolled || it.code === code));
  const follow = (meeting) => {
    const next = meetings.find(
      ({ code, from }) => code === meeting.code && from >= meeting.to && from - meeting.to <= 20,
    );
    return next ? follow(next) : meeting.to;
  };
  const ends = meetings
    .filter(({ code, from, to }) => from - at <= (isUnderWay(code) ? 15 : 30) && at < to)
    .map(follow);
  return ends.length > 0 ? Math.max(...ends) : undefined;
}

/** What the timetable means for a scan. */
export function classesAt({ rooms, meetings }, { at, student, room }) {
  const here = meetings.filter((it) => it.room === room);
  const mine = here.filter(({ students }) => students.includes(student));
  const current = here.filter(({ from, to }) => from - at <= 15 && at < to);
  const { classAccess } = rooms[room];
  const isClosedToOthers = classAccess === 'enrolled_only' && current.length > 0;
  const keepsSeats = classAccess === 'enrolled_first' && current.some((it) => it.students.length);
  const isMember = current.some((it) => mine.includes(it));
  const isOutsider = (isClosedToOthers || keepsSeats) && !isMember;
  return {
    classEnd: lastEndCovered(mine, at, true) ?? (isOutsider ? undefined : lastEndCovered(here, at)),
    hasPriority: (isClosedToOthers || keepsSeats) && isMember,
    isBarred: isClosedToOthers && !isMember,
    keptFor: keepsSeats && !isMember && current.at(-1),
  };
}

/** A room's row in the facilities report, from its stays. An open one counts on its first day alone. */
export function facilitiesOf({ meetings }, room, stays, end) {
  const held = meetings.filter((it) => it.room === room);
  const minutes = Array.from({ length: end }, (_, minute) => minute).filter((minute) =>
    stays.some(({ from, to }) => from <= minute && minute < (to ?? (from < 1440 ? 1440 : end))),
  );
  const isEmpty = ({ from, to }) => {
    const edge = Math.min(15, (to - from) / 4);
    return !minutes.some((minute) => minute + 1 > from + edge && minute < to - edge);
  };
  const isBooked = (minute) => held.some(({ from, to }) => minute >= from - 30 && minute < to + 15);
  return {
    meetings: held.length,
    bookedHours: held.reduce((sum, { from, to }) => sum + to - from, 0) / 60,
    emptyMeetings: held.filter(isEmpty).length,
    unbookedHours: minutes.filter((minute) => !isBooked(minute)).length / 60,
  };
}
