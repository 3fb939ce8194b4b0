import { message, type Done, type Message, type NewTask } from '@catraca/connector-kit';
import type { Month } from './months.js';
import type { SiegTask } from './settings.js';

/** One company's month, which most tasks are about. */
export interface Scope {
  taxId: string;
  /** The company's folder in the archive. */
  folder: string;
  month: Month;
  /** The office's own report or summary was there first, so ours are written beside them. */
  isShared?: boolean;
  /** How many runs in a row have tried this month without closing it, this one included. */
  attempt: number;
}

export interface MonthTask extends SiegTask {
  scope: Scope;
}

/** Where a company's month is in the archive. */
export type Place = Pick<Scope, 'folder' | 'month' | 'isShared'>;

/** The name under which a month's place is remembered. */
export const placeName = (month: Month): string => `${month} place`;

export const labelOf = ({ folder, month }: Scope, what: Message): Message =>
  message('sieg_task', `${folder} ${month}: ${what.text}`, { folder, month, what });

/** The name under which the month's files are written and flushed. */
export const topicOf = ({ settings, scope }: MonthTask): string =>
  [settings.archiveDir, scope.taxId, scope.month].join(' ');

export async function writeToArchive(task: MonthTask, path: string, bytes: Buffer): Promise<void> {
  await task.files.write(topicOf(task), [{ root: task.settings.archiveDir, path, bytes }]);
}

export function taskFor(scope: Scope, step: string, what: Message, params: object = {}): NewTask {
  return { step, group: scope.month, label: labelOf(scope, what), params: { ...params, scope } };
}

interface Note<Value> {
  jobId: string;
  value: Value;
}

/** An entry for `remember` about the month, which `recallNote` finds only within the same job. */
export function note({ scope, job }: MonthTask, name: string, value: unknown): Done['remember'] {
  return { [`${scope.month} ${name}`]: { jobId: job.id, value } };
}

export async function recallNote<Value>(task: MonthTask, name: string): Promise<Value | undefined> {
  const found = await task.memory.recall<Note<Value>>(`${task.scope.month} ${name}`);
  return found?.jobId === task.job.id ? found.value : undefined;
}
