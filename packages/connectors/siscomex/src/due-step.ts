import {
  done,
  isObject,
  message,
  readJson,
  type Done,
  type Reply,
  type StoredRecord,
} from '@catraca/connector-kit';
import {
  groupOf,
  movedInvoices,
  revisionOf,
  settledInvoices,
  sharesOf,
  textAt,
} from './declaration.js';
import { dueRead } from './loose-links.js';
import { expectAnswer, unusable } from './portal-errors.js';
import { get } from './portal.js';
import { countsOf, dueFrom, dueNotices, dueRecord, type Due, type Invoice } from './records.js';
import { ANSWERED_PATH, checkNow, dueLabel, holderName } from './remembered.js';
import type { PortalTask } from './settings.js';
import { pendingSideCalls, sideCallsOf, sideTask } from './side-step.js';
import { invoiceTask } from './tasks.js';

function readDetail(reply: Reply, number: string): Record<string, unknown> {
  const detail = readJson(expectAnswer(reply));
  const named = textAt(detail, 'numero')?.replaceAll('-', '');
  const isThatDue = named ? named === number : textAt(detail, 'situacao') !== undefined;
  if (isObject(detail) && isThatDue) return detail;
  throw unusable(reply, message('siscomex_other_due', 'is not that DU-E'));
}

/** Cancellations and amendments move invoices, so the stored ones that they touch are looked up again. */
async function movedRecords(
  { memory }: PortalTask,
  number: string,
  detail: unknown,
  before: Due | undefined,
): Promise<StoredRecord<Invoice>[]> {
  const isCancelled = groupOf(detail) === 'cancelled';
  const keys = movedInvoices(before?.reply, detail);
  if (isCancelled && before?.group !== 'cancelled') keys.push(...sharesOf(detail).keys());
  const invoices = await memory.records<Invoice>('invoice', [...new Set(keys)]);
  return invoices.filter(({ data }) => before !== undefined || !data.dues.includes(number));
}

export async function due(task: PortalTask, number: string): Promise<Done> {
  const stored = async (): Promise<Due | undefined> =>
    (await task.memory.records<Due>('due', [number]))[0]?.data;
  const isForced = task.input.dueNumbers?.includes(number) ?? false;
  const known = await stored();
  if (!isForced && known && groupOf(known.reply) === 'cancelled') {
    const next = (await pendingSideCalls(task, number, known.reply)).map((read) => sideTask(read));
    return done({ records: [dueRecord(number, known, known)], next });
  }

  const path = `/numero-da-due/${number}`;
  const received = readDetail(await get(task, path), number);
  // Another job may have stored a later revision while this call was under way.
  const before = await stored();
  const time = (reply: unknown): number => Date.parse(revisionOf(reply) ?? '');
  const isStale = time(received) < time(before?.reply);
  const detail = isStale ? (before?.reply as typeof received) : received;

  const data = dueFrom(detail, before);
  const sides = isForced
    ? sideCallsOf(task, number, detail)
    : await pendingSideCalls(task, number, detail);
  const moved = await movedRecords(task, number, detail, before);
  const linked = moved.filter((it) => it.data.dues.includes(number)).map(({ key }) => key);
  const holders = settledInvoices(detail).map((key) => [holderName(key), number] as const);
  return done({
    records: [dueRecord(number, data, before)],
    next: [
      ...sides.map((read) => sideTask(read)),
      ...moved.map(({ key }) => invoiceTask(key, number)),
    ],
    attachments: [dueRead(task, number, detail, linked)],
    remember: {
      ...Object.fromEntries(holders),
      [dueLabel(number)]: checkNow(task),
      [ANSWERED_PATH]: path,
    },
    counts: {
      details: 1,
      ...(before && before.status !== data.status && { status_changes: 1 }),
      ...countsOf(dueNotices(data)),
    },
  });
}
