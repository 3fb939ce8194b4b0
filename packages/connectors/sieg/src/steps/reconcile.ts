import {
  done,
  message,
  type Done,
  type NewRecord,
  type NewTask,
  type Outcome,
} from '@catraca/connector-kit';
import { cancelledAmong, documentRecord } from '../archive/filing.js';
import type { DocumentData } from '../archive/archived.js';
import { summaryPath } from '../archive/layout.js';
import {
  isClosed,
  stateOf,
  summaryText,
  type MonthData,
  type MonthState,
} from '../archive/summary.js';
import {
  labelOf,
  note,
  recallNote,
  taskFor,
  topicOf,
  writeToArchive,
  type MonthTask,
  type Scope,
} from '../scope.js';
import { damagedQueries } from './cancellations.js';
import { countTasks } from './count.js';
import { pageTask, singleTask } from './documents.js';
import { summaryOf, missingKeys, takeInventory, type Inventory } from './inventory.js';

const MAX_PASSES = 10;
/** Notes the state that this job last gave the month. */
const VERDICT = 'verdict';
const DOCUMENTS = message('sieg_task_documents', 'documents');

interface Round {
  /** 0 asks for missing keys, and for counts where there is no report. Later ones read pages. */
  round: number;
  /** Numbers the month's reconciliations in this job. Unlike `round`, a retry does not reset it. */
  serial: number;
}

interface Verdict {
  serial: number;
  state: MonthState;
}

const keyOf = ({ month }: Scope, serial: number): string => `${month} ${serial}`;

export function reconcileTask(scope: Scope, round: Round = { round: 0, serial: 0 }): NewTask {
  const key = keyOf(scope, round.serial);
  const what = message('sieg_task_reconcile', 'reconciliation');
  return { ...taskFor(scope, 'reconcile', what, round), key, afterGroup: true };
}

function workLeft(task: MonthTask, inventories: Inventory[], round: number): NewTask[] {
  const { scope } = task;
  if (round === 0) {
    const unlisted = inventories.filter(({ listing }) => !listing).map(({ type }) => type);
    const singles = inventories.flatMap((inventory) =>
      missingKeys(inventory).map((key) => singleTask(scope, { type: inventory.type, key })),
    );
    return [...countTasks(task, unlisted), ...singles];
  }
  // SIEG may count more than it delivers, so after two passes only overlapping pages are read again.
  return inventories
    .flatMap(({ counts }) => counts)
    .filter(({ gap, pagesOverlapped }) => gap > 0 && round <= (pagesOverlapped ? MAX_PASSES : 2))
    .map((count) => pageTask(scope, count, count.counted));
}

/** A cancellation and its document may have been filed at the same moment, neither seeing the other. */
async function markCancelled(task: MonthTask, { archived }: Inventory): Promise<NewRecord[]> {
  const live = [...archived].flatMap(([key, { cancelled }]) => (cancelled ? [] : key));
  return (await cancelledAmong(task, live)).map((key) => {
    const data = { ...(archived.get(key) as DocumentData), cancelled: true };
    archived.set(key, data);
    return documentRecord(key, data);
  });
}

/** A month counts once in its job, so a verdict after a retry replaces the earlier one. */
function countsOf(state: MonthState, earlier: Verdict | undefined): Done['counts'] {
  if (state === earlier?.state) return {};
  return { [`months.${state}`]: 1, ...(earlier && { [`months.${earlier.state}`]: -1 }) };
}

async function conclude(
  task: MonthTask,
  nfe: Inventory,
  cte: Inventory,
  serial: number,
): Promise<Done> {
  const { scope, memory, files } = task;
  const { taxId, folder: company, month, attempt } = scope;
  await files.flush(topicOf(task));
  const cancelled = [...(await markCancelled(task, nfe)), ...(await markCancelled(task, cte))];
  const [NFe, CTe] = [summaryOf(nfe), summaryOf(cte)];
  const failedTasks = (await memory.failedTasksInGroup()) + (await damagedQueries(task));
  const state = stateOf([NFe, CTe], failedTasks, attempt);
  const attempts = isClosed(state) ? 0 : attempt;
  const data: MonthData = { month, company, state, attempts, failedTasks, NFe, CTe };

  await writeToArchive(task, summaryPath(scope), Buffer.from(summaryText(taxId, data)));
  const shortfall = NFe.shortfall + CTe.shortfall;
  const text = `SIEG lists ${shortfall} more than it delivers; see the month's summary`;
  const cause = message('sieg_shortfall', text, { shortfall });
  return done({
    records: [...cancelled, { kind: 'month', key: month, data, summary: { state, shortfall } }],
    // Failed tasks have named the company already.
    rejected:
      shortfall > 0 && failedTasks === 0 ? [{ label: labelOf(scope, DOCUMENTS), cause }] : [],
    remember: note(task, VERDICT, { serial, state }),
    counts: countsOf(state, await recallNote<Verdict>(task, VERDICT)),
  });
}

/** Runs whenever the month has nothing else to do: it asks for what is missing, or writes the verdict. */
export async function reconcile(task: MonthTask, last: Round): Promise<Outcome> {
  const { scope, memory } = task;
  const { serial } = last;
  // Retrying a job reruns every earlier round. Only the latest continues, from round 0, because a
  // report or a count that had failed may now be there.
  if (await memory.hasTask('reconcile', keyOf(scope, serial + 1))) return done();
  const isRetried = (await recallNote<Verdict>(task, VERDICT))?.serial === serial;
  const round = isRetried ? 0 : last.round;

  const [nfe, cte] = [await takeInventory(task, 'NFe'), await takeInventory(task, 'CTe')];
  const next = workLeft(task, [nfe, cte], round);
  if (next.length === 0) return conclude(task, nfe, cte, serial);
  return done({ next: [...next, reconcileTask(scope, { round: round + 1, serial: serial + 1 })] });
}
