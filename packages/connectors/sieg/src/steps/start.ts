import { join } from 'node:path';
import { clock, done, fail, message, type NewTask, type Outcome } from '@catraca/connector-kit';
import { readTaxId } from '@catraca/connector-kit/fiscal';
import { folderName } from '../archive/layout.js';
import { isClosed, MAX_ATTEMPTS, type MonthData } from '../archive/summary.js';
import { openMonths, type Month } from '../months.js';
import { TYPES } from '../roles.js';
import { taskFor, type Scope } from '../scope.js';
import type { SiegTask } from '../settings.js';
import { cancellationTasks } from './cancellations.js';
import { reconcileTask } from './reconcile.js';

const UNCLOSED = 'unclosed months';

/** A head office and its branches often share a name. The first keeps it; others add their number. */
async function folderOf(task: SiegTask, taxId: string): Promise<string> {
  const { name } = task.account;
  const wanted = folderName((typeof name === 'string' && name.trim()) || taxId);
  const isOwn = await task.files.reserve(join(task.settings.archiveDir, wanted), taxId);
  return isOwn ? wanted : `${wanted} ${taxId}`;
}

function monthTasks({ settings }: SiegTask, scope: Scope): NewTask[] {
  const reported = settings.checkBy === 'report' ? TYPES : [];
  return [
    ...reported.map((type) => taskFor(scope, 'report', `${type} report`, { type })),
    ...cancellationTasks(scope),
    reconcileTask(scope),
  ];
}

/** Starts the months that were asked for, and those that earlier runs left open. */
export async function start(task: SiegTask): Promise<Outcome> {
  const { account, input, memory, settings } = task;
  const reading = readTaxId(account.id);
  if ('problem' in reading) {
    const text = `Accounts must be companies, and the id "${account.id}" ${reading.problem.text}`;
    throw fail(message('sieg_not_a_company', text, { id: account.id, problem: reading.problem }));
  }
  const company = { taxId: reading.id, folder: await folderOf(task, reading.id) };

  const asked = input.months ?? openMonths(clock.now(), settings.recheckUntilDay);
  const known = [...new Set([...asked, ...((await memory.recall<Month[]>(UNCLOSED)) ?? [])])];
  const records = await memory.records<MonthData>('month', known);
  const last = new Map(records.map(({ key, data }) => [key, data]));
  const months = known.filter((month) => {
    const data = last.get(month);
    return asked.includes(month) || (data && !isClosed(data.state) && data.attempts < MAX_ATTEMPTS);
  });
  return done({
    remember: { [UNCLOSED]: months },
    next: months.flatMap((month) =>
      monthTasks(task, { ...company, month, attempt: (last.get(month)?.attempts ?? 0) + 1 }),
    ),
  });
}
