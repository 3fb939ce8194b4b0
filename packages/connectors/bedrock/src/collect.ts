import { chunks, type Memory } from '@catraca/connector-kit';
import { halvesOf, keyOf, splitMark, type Assignment, type Note } from './assignments.js';
import type { Summary } from './replies.js';

const RECORDS_PER_READ = 50;

export interface Collected<Own extends Note> {
  assignment: Assignment<Own>;
  /** Undefined if its task failed, or if this job has not `asked` for it yet. */
  summary: Summary | undefined;
  asked: boolean;
}

/** What became of assignments, in order, with halves in the place of those that were split. */
export async function collect<Own extends Note>(
  memory: Memory,
  scope: string,
  assignments: Assignment<Own>[],
): Promise<Collected<Own>[]> {
  const collected: Collected<Own>[] = [];
  for (const some of chunks(assignments, RECORDS_PER_READ)) {
    const keys = some.map((assignment) => keyOf(scope, assignment));
    const records = await memory.records<Summary>('summary', keys);
    for (const [index, assignment] of some.entries()) {
      const key = keys[index] as string;
      const summary = records.find((record) => record.key === key && record.isSeen)?.data;
      const asked = summary !== undefined || (await memory.hasTask('generate', key));
      if (asked && !summary && (await memory.recall(splitMark(key)))) {
        collected.push(...(await collect(memory, scope, halvesOf(assignment))));
      } else {
        collected.push({ assignment, summary, asked });
      }
    }
  }
  return collected;
}
