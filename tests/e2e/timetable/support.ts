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
