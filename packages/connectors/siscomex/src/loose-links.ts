import type { Attachment, Collection } from '@catraca/connector-kit';
import { sharesOf } from './declaration.js';
import type { Due } from './records.js';
import type { PortalTask } from './settings.js';

/**
 * By a DU-E's number, the invoices that link to it while it is unread or does not name them. The index
 * sees one record at a time, so it cannot find these. An entry may outlast its cause, so readers check.
 */
export const LOOSE_LINKS: Collection<string[]> = { name: 'loose-links', scope: 'connection' };

/** A reply that names no invoice at all contradicts none. */
export function notNamedIn(reply: unknown, keys: string[]): string[] {
  const shares = sharesOf(reply);
  return shares.size === 0 ? [] : keys.filter((key) => !shares.has(key));
}

function changed(
  { state }: PortalTask,
  number: string,
  change: (keys: string[]) => string[],
): Attachment {
  return state(LOOSE_LINKS).changeOnCommit(number, (before = []) => {
    const keys = [...new Set(change(before))];
    return keys.length > 0 ? keys : undefined;
  });
}

/** For an invoice that links to the DU-Es `now`, and did to those `before`. */
export async function invoiceLinked(
  task: PortalTask,
  key: string,
  now: string[],
  before: string[] = [],
): Promise<Attachment[]> {
  const stored = await task.memory.records<Due>('due', now);
  const firm = stored.filter(({ data }) => notNamedIn(data.reply, [key]).length === 0);
  const loose = now.filter((number) => !firm.some((due) => due.key === number));
  const left = before.filter((number) => !now.includes(number));
  return [
    ...loose.map((number) => changed(task, number, (keys) => [...keys, key])),
    ...left.map((number) => changed(task, number, (keys) => keys.filter((it) => it !== key))),
  ];
}

/** For a DU-E that has been read. `moved` are the invoices linked to it whose part in it has changed. */
export const dueRead = (
  task: PortalTask,
  number: string,
  reply: unknown,
  moved: string[],
): Attachment => changed(task, number, (keys) => notNamedIn(reply, [...keys, ...moved]));
