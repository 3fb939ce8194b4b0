import {
  chunks,
  clock,
  DEFAULT_ACCOUNT,
  done,
  fail,
  message,
  retry,
  type Done,
  type Memory,
  type Message,
  type NewTask,
  type StoredRecord,
} from '@catraca/connector-kit';
import { LIKE_A_KEY, readInvoiceKeys } from '@catraca/connector-kit/fiscal';
import { ListError, loadList, placeOf } from '@catraca/connector-kit/lists';
import { confirmedAt, groupOf, settledInvoices } from './declaration.js';
import { planRun, type Cursors, type StoredAnswers, type Work } from './plan-run.js';
import type { Due, Invoice } from './records.js';
import { CURSORS, LISTED_KEYS, UNANSWERED_KEYS, UNANSWERED_LISTED_KEYS } from './remembered.js';
import type { PortalTask } from './settings.js';
import { pendingSideCalls } from './side-step.js';
import { dueTask, invoiceTask, settledTask } from './tasks.js';

const RECORDS_PER_READ = 200;
const TASKS_PER_COMMIT = 2000;
const TASK_FOR = { invoice: invoiceTask, settled: settledTask, due: dueTask };

const PLAN_LABEL = message('siscomex_task_plan', 'plan');
const rowLabel = (place: Message): Message =>
  message('siscomex_task_row', `list ${place.text}`, { place });

const listSource = ({ secrets, settings }: PortalTask): string | undefined =>
  secrets.keysFrom ?? settings.keysFrom;

async function* someRecords<Data>(
  memory: Memory,
  kind: string,
  keys: string[],
): AsyncGenerator<StoredRecord<Data>> {
  for (const some of chunks([...new Set(keys)], RECORDS_PER_READ)) {
    yield* await memory.records<Data>(kind, some);
  }
}

/** Reads what is stored about `only` these keys, or else all of it. */
async function readAnswers(
  task: PortalTask,
  only?: string[],
): Promise<Omit<StoredAnswers, 'keys'>> {
  const { memory } = task;
  const read = <Data>(kind: string, keys?: string[]): AsyncIterable<StoredRecord<Data>> =>
    keys ? someRecords(memory, kind, keys) : memory.allRecords(kind);
  const invoices: StoredAnswers['invoices'] = new Map();
  for await (const { key, data } of read<Invoice>('invoice', only)) invoices.set(key, data.dues);
  const dues: StoredAnswers['dues'] = new Map();
  for await (const { key, data } of read<Due>('due', only && [...invoices.values()].flat())) {
    const group = groupOf(data.reply);
    dues.set(key, {
      group,
      confirmedAt: Date.parse(confirmedAt(data.reply) ?? ''),
      settledInvoices: settledInvoices(data.reply),
      hasPendingSideCalls:
        group === 'cancelled' && (await pendingSideCalls(task, key, data.reply)).length > 0,
    });
  }
  return { invoices, dues };
}

async function withoutAnswer(memory: Memory, keys: string[]): Promise<string[]> {
  const left = new Set(keys);
  for await (const { key } of someRecords(memory, 'invoice', keys)) left.delete(key);
  return [...left];
}

/** Long plans become tasks a part at a time, to keep each transaction short. */
function tasksFor(work: Work[]): NewTask[] {
  if (work.length <= TASKS_PER_COMMIT) return work.map(([step, id]) => TASK_FOR[step](id));
  return chunks(work, TASKS_PER_COMMIT).map((params) => ({
    step: 'part',
    label: PLAN_LABEL,
    params,
  }));
}

export const part = (_: PortalTask, work: Work[]): Done => done({ next: tasksFor(work) });

export async function plan(task: PortalTask): Promise<Done> {
  const { memory, settings, input, job } = task;
  const given = input.invoiceKeys;
  const earlier = (await memory.recall<string[]>(UNANSWERED_KEYS)) ?? [];
  const unanswered = await withoutAnswer(memory, [...earlier, ...(given ?? [])]);
  const stored = await readAnswers(task, given);
  const keys =
    given ??
    (listSource(task)
      ? ((await memory.recall<string[]>(LISTED_KEYS)) ?? [])
      : [...unanswered, ...stored.invoices.keys()]);
  if (keys.length + stored.invoices.size + stored.dues.size === 0) {
    const text = 'There is nothing to check yet: give invoiceKeys, or set keysFrom';
    throw fail(message('siscomex_nothing_to_check', text));
  }

  const { work, cursors } = planRun(
    { ...stored, keys },
    {
      now: clock.now(),
      limit: job.isScheduled ? settings.refreshLimit : Infinity,
      cursors: (await memory.recall<Cursors>(CURSORS)) ?? {},
      includesFinished: given !== undefined,
    },
  );
  return done({
    next: tasksFor(work),
    remember: { [UNANSWERED_KEYS]: unanswered, ...(job.isScheduled && { [CURSORS]: cursors }) },
    moreTasks: work.length > TASKS_PER_COMMIT ? work.length : undefined,
  });
}

/** The list is the user's own file, not a call to the provider: it costs no quota and gets no tokens. */
export async function list(task: PortalTask): Promise<Done> {
  try {
    const { items, rejected, ...layout } = await readInvoiceKeys(
      await loadList(listSource(task) ?? ''),
    );
    const { sheets, skippedRows } = layout;
    const unreadSheets = sheets.reasons.filter(({ reason }) => reason !== 'empty');
    // Nobody watches a scheduled run, so a skipped row that may hold a key is a failure.
    const doubtful = skippedRows
      .filter(({ text }) => LIKE_A_KEY.test(text))
      .map(({ text, ...place }) => ({
        ...place,
        problem: message('siscomex_row_skipped', `was skipped, but may hold a key: ${text}`, {
          text,
        }),
      }));
    const lists = {
      [LISTED_KEYS]: items,
      [UNANSWERED_LISTED_KEYS]: await withoutAnswer(task.memory, items),
    };
    return done({
      remember: items.length > 0 ? lists : {},
      rejected: [...rejected, ...doubtful].map((it) => ({
        label: rowLabel(placeOf(it, layout)),
        cause: it.problem,
      })),
      counts: {
        listed: items.length,
        ...(skippedRows.length > 0 && { skipped_rows: skippedRows.length }),
        ...(unreadSheets.length > 0 && { skipped_sheets: unreadSheets.length }),
      },
    });
  } catch (error) {
    if (!(error instanceof ListError)) throw error;
    throw (error.isTemporary ? retry : fail)(error.said);
  }
}

export function start(task: PortalTask): Done | Promise<Done> {
  if (task.account.id !== DEFAULT_ACCOUNT) {
    throw fail(message('siscomex_no_accounts', 'A Siscomex connection takes no accounts'));
  }
  const { invoiceKeys, dueNumbers = [] } = task.input;
  const planning = { step: 'plan', label: PLAN_LABEL };
  if (dueNumbers.length > 0) {
    return done({ next: [...dueNumbers.map(dueTask), ...(invoiceKeys ? [planning] : [])] });
  }
  if (invoiceKeys || !listSource(task)) return plan(task);
  // If the list cannot be read, its task fails, and the plan uses the last list that could.
  return done({
    next: [
      { step: 'list', label: message('siscomex_task_list', 'list of keys') },
      { ...planning, afterGroup: true },
    ],
  });
}
