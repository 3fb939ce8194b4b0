import {
  done,
  message,
  type ListedRecord,
  type NewTask,
  type Outcome,
} from '@catraca/connector-kit';
import { archivedAmong } from '../archive/archived.js';
import { cancellationName, cancelledAmong, readFetched, storeFetched } from '../archive/filing.js';
import { taskFor, type MonthTask, type Scope } from '../scope.js';
import { checkTasks } from '../steps/check-tasks.js';
import { ArchiveReader } from './disk.js';
import type { Whereabouts } from './found.js';

export function copyTask(scope: Scope, after?: string): NewTask {
  return taskFor(scope, 'copy', message('sieg_task_copy', 'adopted files'), { after });
}

async function foundAfter(task: MonthTask, after?: string): Promise<ListedRecord<Whereabouts>[]> {
  const { stored, account, scope } = task;
  const query = { account: account.id, from: scope.month, to: scope.month, after };
  for await (const page of stored.scan<Whereabouts>('found', query)) return page;
  return [];
}

/**
 * Files a month's adopted documents as if they had been fetched, and then has the month checked.
 * One that has gone or changed since its adoption is left for the check to fetch.
 */
export async function copy(task: MonthTask, { after }: { after?: string }): Promise<Outcome> {
  const { settings, scope, stored } = task;
  const page = await foundAfter(task, after);
  if (page.length === 0) return done({ next: checkTasks(settings, scope) });

  const keys = page.map(({ key }) => key);
  const archived = await archivedAmong(task, keys);
  const cancelled = new Set(await cancelledAmong(task, keys));
  const names = keys.filter((key) => !cancelled.has(key)).map(cancellationName);
  const wanted = [
    ...page.filter(({ key }) => !archived.has(key)),
    ...(await stored.records<Whereabouts>('found', names)),
  ];
  const reader = new ArchiveReader(settings);
  const xmls: Buffer[] = [];
  for (const { data } of wanted) {
    const xml = await reader.read(data);
    if (xml) xmls.push(xml);
  }
  const { fetched, rejected } = readFetched(task, xmls);
  return done({
    ...(await storeFetched(task, fetched)),
    rejected,
    counts: fetched.length > 0 ? { copied: fetched.length } : {},
    next: [copyTask(scope, page.at(-1)?.position)],
  });
}
