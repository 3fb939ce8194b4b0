import { done, fail, message, type Done, type NewRecord } from '@catraca/connector-kit';
import { ALWAYS_ALLOWED } from '../deactivation.js';
import type { RosterTask } from '../settings.js';
import { listTask, markName, type ClassMark, type ClassPull } from './pull.js';
import type { Enrolment, RosterClass } from './records.js';

/** Runs after the last page of enrolments. It ends those that two full readings have missed. */
export async function settle(task: RosterTask, pull: ClassPull): Promise<Done> {
  const { memory, settings, input } = task;
  const remember = { [markName(settings)]: { pulledAt: pull.startedAt } satisfies ClassMark };
  if (pull.since) return done({ remember });

  const current = new Set<string>();
  for await (const { key, data } of memory.allRecords<RosterClass>('class'))
    if (data.active) current.add(key);
  const absent: NewRecord[] = [];
  // A term's enrolments go with its classes, and that is no sign of a fault.
  let [active, count] = [0, 0];
  for await (const { key, data, isSeen } of memory.allRecords<Enrolment>('enrolment')) {
    if (!data.active) continue;
    if (!isSeen) absent.push({ kind: 'enrolment', key, data: { ...data, active: false } });
    if (!current.has(data.class)) continue;
    active += 1;
    if (!isSeen) count += 1;
  }
  if (absent.length === 0) return done({ remember });
  // Paging can hide a row. To ask for each of thousands would cost more than the list does.
  if (!pull.isConfirming)
    return done({ next: [listTask('enrollments', { ...pull, isConfirming: true })] });

  const allowed = Math.max(ALWAYS_ALLOWED, active * settings.maxDeactivationShare);
  if ((count > allowed || (count > 1 && count === active)) && !input.allowMassDeactivation) {
    const text =
      `Stopped before ending ${count} of ${active} enrolments. ` +
      'If that is right, start a job with the input {"allowMassDeactivation": true}';
    throw fail(message('mass_unenrolment', text, { count, active }));
  }
  await task.collect({ records: absent });
  return done({ remember, counts: { enrolmentsEnded: absent.length } });
}
