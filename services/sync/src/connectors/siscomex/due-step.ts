import { canonicalJson, isObject } from '../../records/exact-json.js';
import { naturalId } from '../../natural-id.js';
import { done, retry, type Done, type NewTask } from '../outcome.js';
import type { Reply } from '../provider-client.js';
import { readJson } from '../replies.js';
import {
  groupOf,
  movedInvoices,
  revisionOf,
  settledInvoices,
  sharesOf,
  textAt,
} from './declaration.js';
import { ANSWERED_PATH, checkNow, dueLabel, holderMark, sideLabel, type Check } from './marks.js';
import { describeRefusal, expectAnswer } from './portal-errors.js';
import { get } from './portal.js';
import { countsOf, dueFrom, dueNotices, dueRecord, type Due, type Invoice } from './records.js';
import type { PortalTask, SideCall } from './settings.js';
import { sideTask } from './side-step.js';
import { invoiceTask } from './tasks.js';

function readDetail(reply: Reply, number: string): Record<string, unknown> {
  const detail = readJson(expectAnswer(reply));
  const named = textAt(detail, 'numero')?.replaceAll('-', '');
  const isIt = named ? named === number : textAt(detail, 'situacao') !== undefined;
  if (!isObject(detail) || !isIt) throw retry(`${describeRefusal(reply)} is not that DU-E`);
  return detail;
}

/** A list is read when it has not been read for this revision, which covers one that failed before. */
async function sideTasks(
  { settings, memory }: PortalTask,
  number: string,
  detail: Record<string, unknown>,
  isForced: boolean,
): Promise<NewTask[]> {
  const usual: SideCall[] = ['suspension', 'requirements'];
  const sides =
    settings.sideCalls ?? (detail.atosConcessoriosIsencao ? [...usual, 'exemption'] : usual);
  const revision = revisionOf(detail) ?? naturalId(canonicalJson(detail));
  const tasks = [];
  for (const side of sides) {
    const check = await memory.recall<Check>(sideLabel(number, side));
    if (isForced || check?.settledFor !== revision)
      tasks.push(sideTask({ number, side, revision }));
  }
  return tasks;
}

/** Cancellations and amendments move invoices, so the stored ones that they touch are looked at again. */
async function movedTasks(
  { memory }: PortalTask,
  number: string,
  detail: unknown,
  before: Due | undefined,
): Promise<NewTask[]> {
  const isCancelled = groupOf(detail) === 'cancelled';
  const keys = movedInvoices(before?.reply, detail);
  if (isCancelled && before?.group !== 'cancelled') keys.push(...sharesOf(detail).keys());
  const invoices = await memory.records<Invoice>('invoice', [...new Set(keys)]);
  return invoices
    .filter(({ data }) => before !== undefined || !data.dues.includes(number))
    .map(({ key }) => invoiceTask(key, number));
}

export async function due(task: PortalTask, number: string): Promise<Done> {
  const stored = async (): Promise<Due | undefined> =>
    (await task.memory.records<Due>('due', [number]))[0]?.data;
  const isForced = task.input.dueNumbers?.includes(number) ?? false;
  const known = await stored();
  if (!isForced && known && groupOf(known.reply) === 'cancelled') {
    return done({ records: [dueRecord(number, known, known)] });
  }

  const path = `/numero-da-due/${number}`;
  const received = readDetail(await get(task, path), number);
  // Another job may have stored a later revision while this call was under way.
  const before = await stored();
  const time = (reply: unknown): number => Date.parse(revisionOf(reply) ?? '');
  const isStale = time(received) < time(before?.reply);
  const detail = isStale ? (before?.reply as typeof received) : received;

  const data = dueFrom(detail, before);
  const holders = settledInvoices(detail).map((key) => [holderMark(key), number] as const);
  return done({
    records: [dueRecord(number, data, before)],
    next: [
      ...(await sideTasks(task, number, detail, isForced)),
      ...(await movedTasks(task, number, detail, before)),
    ],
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
