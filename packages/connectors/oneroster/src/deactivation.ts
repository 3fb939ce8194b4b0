import { chunks, done, fail, message, readShape, z, type Done } from '@catraca/connector-kit';
import { get } from './api.js';
import { absenceLabel, CLASSES, itemLabel } from './labels.js';
import { watermarkName, type Pull, type Watermark } from './pull.js';
import type { RosterTask } from './settings.js';
import { readUser, studentRecord, type Student } from './student.js';

/** In a small school, a handful leaving is a large share and nothing unusual. */
export const ALWAYS_ALLOWED = 5;
const STUDENTS_PER_TASK = 500;

const userSchema = z.object({ user: z.looseObject({}) });

export async function deactivate(task: RosterTask, keys: string[]): Promise<Done> {
  const stored = await task.memory.records<Student>('student', keys);
  const records = stored.flatMap(({ key, data: { leaving, ...student } }) =>
    student.active ? studentRecord(key, { ...student, active: false }) : [],
  );
  return done({ records, counts: { deactivated: records.length } });
}

/** Paging can hide someone, so an absence is checked before it is acted on. */
export async function confirm(task: RosterTask, sourcedId: string): Promise<Done> {
  const reply = await get(task, `/students/${encodeURIComponent(sourcedId)}`);
  if (reply.status === 404) return deactivate(task, [sourcedId]);
  const user = readUser(readShape(reply, userSchema).user, task.settings.matriculaField, true);
  if (user.kind === 'gone') return deactivate(task, [sourcedId]);
  if (user.kind === 'student') return done({ records: [studentRecord(sourcedId, user.student)] });
  return done({ rejected: [{ label: itemLabel('user', sourcedId), cause: user.cause }] });
}

/** Runs only after a pull's last page. It is the one place that decides on deactivations. */
export async function reconcile(task: RosterTask, pull: Pull): Promise<Done> {
  const { startedAt, since } = pull;
  const { settings, input, memory } = task;
  const leaving: string[] = [];
  const absent: string[] = [];
  let active = 0;
  let seen = 0;
  for await (const { key, data, isSeen } of memory.allRecords<Student>('student')) {
    if (isSeen) seen += 1;
    if (!data.active) continue;
    active += 1;
    if (data.leaving) leaving.push(key);
    else if (!since && !isSeen) absent.push(key);
  }

  if (seen === 0 && absent.length > 0) {
    const text = 'The roster came back with no students, so nobody was deactivated';
    throw fail(message('empty_roster', text));
  }
  const count = leaving.length + absent.length;
  const allowed = Math.max(ALWAYS_ALLOWED, active * settings.maxDeactivationShare);
  if (count > allowed && !input.allowMassDeactivation) {
    const text =
      `Stopped before deactivating ${count} of ${active} students. ` +
      'If that is right, start a job with the input {"allowMassDeactivation": true}';
    throw fail(message('mass_deactivation', text, { count, active }));
  }

  const name = watermarkName(settings);
  const last = await memory.recall<Watermark>(name);
  const fullyPulledAt = since ? (last?.fullyPulledAt ?? 0) : startedAt;
  return done({
    remember: { [name]: { pulledAt: startedAt, fullyPulledAt } satisfies Watermark },
    next: [
      ...chunks(leaving, STUDENTS_PER_TASK).map((keys) => ({ step: 'deactivate', params: keys })),
      ...absent.map((key) => ({ step: 'confirm', params: key, label: absenceLabel(key) })),
      ...(settings.classes === false ? [] : [{ step: 'classes', params: pull, label: CLASSES }]),
    ],
  });
}
