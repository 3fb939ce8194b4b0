import {
  byId,
  message,
  toPage,
  type Message,
  type Page,
  type PageQuery,
  type Session,
} from '@catraca/platform';
import { accountRowId, nameOf } from '../connections/accounts.js';
import { AccountRow } from '../connections/connection.entities.js';
import { storedMessage } from '../connections/messages.js';
import { TaskRow, type Job } from './job.entities.js';
import type { Failure } from './job.schemas.js';
import { inJob } from './task-rows.js';

/** The engine makes these tasks, so no connector labels them. */
const FIRST_STEPS = new Map<string, Message>([
  ['start', message('task_start', 'start')],
  ['discover', message('task_discover', 'discover')],
]);

export async function failuresOf(
  session: Session,
  job: Job,
  { limit, cursor }: PageQuery,
): Promise<Page<Failure>> {
  if (job.tally.failed + job.tally.rejected === 0) return { items: [], nextCursor: null };
  const names = ['account', 'step', 'label', 'labelSaid'] as const;
  const tasks = await session.select(
    TaskRow,
    `${inJob(session)} AND state IN ('failed', 'rejected') AND id > ? ORDER BY id LIMIT ?`,
    [job.id, Number(cursor ?? 0), limit + 1],
    ['id', ...names, 'state', 'cause', 'said', 'explanation', 'attempts'],
  );
  const rowIdOf = (account: string): string => accountRowId(job.connectionId, account);
  const ids = [...new Set(tasks.map(({ account }) => account))].map(rowIdOf);
  const accounts = byId(await session.findBy(AccountRow, 'id', ids, ['id', 'fields']));
  return toPage(
    tasks.map((task) => ({ ...task, id: String(task.id) })),
    { limit },
    ({ account, step, label, state, attempts, ...task }) => {
      const { text: cause, ...coded } = storedMessage(task.cause ?? '', task.said);
      return {
        account,
        accountName: nameOf(accounts.get(rowIdOf(account))?.fields),
        task: label ?? step,
        taskMessage: label === null ? FIRST_STEPS.get(step) : (task.labelSaid ?? undefined),
        cause,
        ...coded,
        explanation: task.explanation ?? undefined,
        attempts,
        retryable: state === 'failed',
      };
    },
  );
}
