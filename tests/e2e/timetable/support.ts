import { randomUUID } from 'node:crypto';

const iso = (time) => new Date(time).toISOString();

/**
 * A class that meets in `room` at each `[startsAt, endsAt]`, past or future. A third item gives that
 * meeting other rooms. Returns the class, with its `meetings` in the order given.
 */
export async function addClass(api, room, times = [], fields = {}) {
  const made = await api.ok('POST', '/classes', { code: randomUUID(), name: 'Cálculo', ...fields });
  const meetings = [];
  for (const [startsAt, endsAt, rooms = [room]] of times) {
    const place = {
      startsAt: iso(startsAt),
      endsAt: iso(endsAt),
      roomIds: rooms.map((it) => it.id),
    };
    meetings.push(await api.ok('POST', '/meetings', { class: made.code, ...place }));
  }
  return { ...made, meetings };
}

/** Moves or cancels a meeting, whatever its version is by now. */
export async function editMeeting(api, { id }, changes) {
  const { version } = await api.read(`/meetings/${id}`);
  return api.patch(`/meetings/${id}`, version, changes);
}

/** A signed-in teacher, with their `username`. */
export async function signInTeacher(api, username = `${randomUUID()}@campus.example`) {
  const password = 'dummy phrase of a teacher';
  await api.ok('POST', '/users', { username, name: 'Rui Prado', role: 'teacher', password });
  const { token } = await api.as(undefined).ok('POST', '/sign-in/password', { username, password });
  return Object.assign(api.as(token), { username });
}

/** A March that is yet to come, in which Monday is the 4th and New York's clocks go forward on the 10th. */
export const MARCH = '2080-03';
export const COLUMNS = 'class,name,room,days,starts,ends,from,to,teacher';

/** Short enough to read in a failure, and no other test's. */
export const newCode = (prefix) => `${prefix}${randomUUID().slice(0, 8)}`;

export const meetingsOf = (api, code) => api.all(`/meetings?class=${encodeURIComponent(code)}`);

/** A meeting as "04 08:00-10:00", by the day of the month and its room's clock. */
export function inWords({ startsAt, endsAt, timeZone, cancelledBy }) {
  const [start, end] = [startsAt, endsAt].map((it) =>
    new Date(it).toLocaleString('sv', { timeZone }),
  );
  return `${start.slice(8, 16)}-${end.slice(11, 16)}${cancelledBy ? ` ${cancelledBy}` : ''}`;
}

export const timesOf = async (api, code) => (await meetingsOf(api, code)).map(inWords);

/** An iCalendar file. Each event is a list of lines. */
export const calendar = (name, ...events) =>
  [
    'BEGIN:VCALENDAR',
    `X-WR-CALNAME:${name}`,
    ...events.flatMap((lines) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT']),
    'END:VCALENDAR',
  ].join('\r\n');
