import {
  message,
  textOf,
  toMessage,
  type Message,
  type SavedJob,
  type SavedTask,
} from '@catraca/connector-kit';
import { isRelinkCause } from '../api.js';
import type { Reading } from '../readings.js';

export const SHOP_STATES = ['read', 'empty', 'pending', 'late', 'failed', 'must_relink'] as const;

interface Verdict {
  state: (typeof SHOP_STATES)[number];
  said?: Message;
  finishedAt?: number;
}

const UNREAD = message('ifood_shop_unread', 'The job ended before the shop was read');

const causeOf = ({ cause, said }: SavedTask): Message =>
  said?.text === cause ? said : toMessage(cause ?? '');

export function describeTrouble(task: SavedTask): Message {
  const [label, cause] = [task.labelSaid ?? task.label, causeOf(task)];
  if (!label) return cause;
  return message('ifood_task_cause', `${textOf(label)}: ${cause.text}`, { label, cause });
}

/** What became of one feed of one shop. `troubles` are its tasks that failed or await a retry. */
export function judge(
  { windowEndsAt, finishedAt: jobEndedAt }: SavedJob,
  reading: Reading | undefined,
  troubles: SavedTask[],
  now: number,
): Verdict {
  const failures = troubles.filter(({ state }) => state === 'failed' || state === 'rejected');
  const lost = failures.find(({ cause }) => isRelinkCause(cause ?? ''));
  if (lost) return { state: 'must_relink', said: causeOf(lost) };
  if (failures[0]) return { state: 'failed', said: describeTrouble(failures[0]) };

  const deadline = windowEndsAt ?? Infinity;
  if (reading?.windowsLeft === 0) {
    const found = reading.windowsWithRows > 0 ? 'read' : 'empty';
    const finishedAt = reading.updatedAt;
    return { state: finishedAt > deadline ? 'late' : found, finishedAt };
  }
  if (jobEndedAt !== null) return { state: 'failed', said: UNREAD };
  const said = troubles[0] && describeTrouble(troubles[0]);
  return { state: now > deadline ? 'late' : 'pending', said };
}
