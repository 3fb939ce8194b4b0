import { randomUUID } from 'node:crypto';
import { enrol } from '../enrolments/support.js';
import { addClass } from '../timetable/support.js';

export const MINUTE = 60_000;
export const DAY = 1440 * MINUTE;
export const iso = (time) => new Date(time).toISOString();

/** A class with a room and students of its own. `times` are in minutes from `start`. */
export async function openClass(api, start, times, names, fields = {}) {
  const room = await api.room(30, { timeZone: 'UTC' });
  const students = await Promise.all(names.map((name) => api.student({ name })));
  const at = (minute) => start + minute * MINUTE;
  const made = await addClass(
    api,
    room,
    times.map((it) => it.map(at)),
    fields,
  );
  await enrol(api, made, students);

  /** Each is `[student, minute, direction, room]`. */
  async function upload(...list) {
    const scans = list.map(([student, minute, direction = 'in', where = room]) => ({
      idempotencyKey: randomUUID(),
      direction,
      scannedAt: iso(at(minute)),
      roomId: where.id,
      studentId: student.id,
    }));
    const { results } = await api.ok('POST', '/checkin/offline', { scans });
    expect(results.filter(({ status }) => status !== 'recorded')).toEqual([]);
    return results.map(({ checkInId }) => checkInId);
  }
  return { ...made, room, students, at, upload };
}

export const registerOf = (api, { code }) =>
  api.read(`/classes/${encodeURIComponent(code)}/attendance`);

/** `{ Ana: 'present late' }`, with a dash where a student was not enrolled. */
export async function statusesOf(api, made) {
  const { items } = await registerOf(api, made);
  return Object.fromEntries(
    items.map(({ name, statuses }) => [name, statuses.map((it) => it ?? '-').join(' ')]),
  );
}

export async function atRiskIn(api, { code }) {
  const { items, pendingClasses } = await api.read(
    `/attendance/at-risk?class=${encodeURIComponent(code)}`,
  );
  expect(pendingClasses).toBe(0);
  return items.map(({ name }) => name);
}

export const mark = (api, meeting, students, status, reason = 'Seen in class') =>
  api.post(`/meetings/${meeting.id}/marks`, {
    studentIds: students.map(({ id }) => id),
    status,
    reason,
  });
