import { done, fail, message, type Done, type NewRecord } from '@catraca/connector-kit';
import { ALWAYS_ALLOWED } from '../deactivation.js';
import type { RosterTask } from '../settings.js';
import { listTask, markName, type ClassMark, type ClassPull } from './pull.js';
import type { Enrolment, RosterClass, StoredTeacher } from './records.js';

async function noteAbsentTeachers(task: RosterTask): Promise<void> {
  const records: NewRecord[] = [];
  let isAnySeen = false;
  for await (const { key, data, isSeen } of task.memory.allRecords<StoredTeacher>('teacher')) {
    isAnySeen ||= isSeen;
    if (!isSeen && data.active)
      records.push({ kind: 'teacher', key, data: { ...data, active: false } });
  }
  // An empty list is also what a lost permission looks like.
  if (isAnySeen && records.length > 0) await task.collect({ records });
}

/** Runs after the last page of enrolments. It ends those so marked, and those that two full readings have missed. */
export async function settle(task: RosterTask, pull: ClassPull): Promise<Done> {
  const { memory, settings, input } = task;
  const remember = { [markName(settings)]: { pulledAt: pull.startedAt } satisfies ClassMark };
  if (pull.since && !pull.hasLeavers) return done({ remember });
  if (!pull.since && !pull.isConfirming) await noteAbsentTeachers(task);

  const current = new Set<string>();
  for await (const { key, data } of memory.allRecords<RosterClass>('class'))
    if (data.active) current.add(key);
  const ended: NewRecord[] = [];
  let isAnyAbsent = false;
  // A term's enrolments go with its classes, and that is no sign of a fault.
  let [active, count] = [0, 0];
  for await (const { key, data, isSeen } of memory.allRecords<Enrolment>('enrolment')) {
    if (!data.active) continue;
    const { leaving, ...enrolment } = data;
    const hasEnded = leaving ?? (!pull.since && !isSeen);
    isAnyAbsent ||= hasEnded && !leaving;
    if (hasEnded) ended.push({ kind: 'enrolment', key, data: { ...enrolment, active: false } });
    if (!current.has(data.class)) continue;
    active += 1;
    if (hasEnded) count += 1;
  }
  if (ended.length === 0) return done({ remember });
  // Paging can hide a row. To ask for each of thousands would cost more than the list does.
  if (isAnyAbsent && !pull.isConfirming)
    return done({ next: [listTask('enrollments', { ...pull, isConfirming: true })] });

  const allowed = Math.max(ALWAYS_ALLOWED, active * settings.maxDeactivationShare);
  if ((count > allowed || (count > 1 && count === active)) && !input.allowMassDeactivation) {
    const text =
      `Stopped before ending ${count} of ${active} enrolments. ` +
      'If that is right, start a job with the input {"allowMassDeactivation": true}';
    throw fail(message('mass_unenrolment', text, { count, active }));
  }
  await task.collect({ records: ended });
  return done({ remember, counts: { enrolmentsEnded: ended.length } });
}
