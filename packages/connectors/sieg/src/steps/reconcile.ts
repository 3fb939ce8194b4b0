import {
  done,
  type Done,
  type NewRecord,
  type NewTask,
  type Outcome,
} from '@catraca/connector-kit';
import { documentRecord } from '../archive/filing.js';
import type { DocumentData } from '../archive/holdings.js';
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
  type MonthTask,
  type Scope,
} from '../scope.js';
import { damagedQueries } from './cancellations.js';
import { countTasks } from './count.js';
import { pageTask, singleTask } from './documents.js';
import { balanceOf, missingKeys, newlyCancelled, takeStock, type Stock } from './stock.js';

const MAX_PASSES = 10;
/** Notes the state that this job last gave the month. */
const VERDICT = 'verdict';

interface Round {
  /** 0 asks for missing keys, and for counts where there is no report. Later ones read pages. */
  round: number;
  /** Its place among the month's reconciliations in this job. A retry starts the rounds again, but not this. */
  serial: number;
}

interface Verdict {
  serial: number;
  state: MonthState;
}

const keyOf = ({ month }: Scope, serial: number): string => `${month} ${serial}`;

export function reconcileTask(scope: Scope, round: Round = { round: 0, serial: 0 }): NewTask {
  const key = keyOf(scope, round.serial);
  return { ...taskFor(scope, 'reconcile', 'reconciliation', round), key, afterGroup: true };
}

function workLeft(task: MonthTask, stocks: Stock[], round: number): NewTask[] {
  const { scope } = task;
  if (round === 0) {
    const unlisted = stocks.filter(({ listing }) => !listing).map(({ type }) => type);
    const singles = stocks.flatMap((stock) =>
      missingKeys(stock).map((key) => singleTask(scope, { type: stock.type, key })),
    );
    return [...countTasks(task, unlisted), ...singles];
  }
  // Counts can exceed what is ever delivered, so after two readings only an overlap earns another.
  return stocks
    .flatMap(({ tallies }) => tallies)
    .filter(({ gap, pagesOverlapped }) => gap > 0 && round <= (pagesOverlapped ? MAX_PASSES : 2))
    .map((tally) => pageTask(scope, tally, tally.counted));
}

async function markCancelled(task: MonthTask, stock: Stock): Promise<NewRecord[]> {
  return (await newlyCancelled(task, stock)).map((key) => {
    const data = { ...(stock.held.get(key) as DocumentData), cancelled: true };
    stock.held.set(key, data);
    return documentRecord(key, data);
  });
}

/** A month counts once in its job, so a verdict after a retry takes back the earlier one. */
function countsOf(state: MonthState, earlier: Verdict | undefined): Done['counts'] {
  if (state === earlier?.state) return {};
  return { [`months.${state}`]: 1, ...(earlier && { [`months.${earlier.state}`]: -1 }) };
}

async function conclude(task: MonthTask, nfe: Stock, cte: Stock, serial: number): Promise<Done> {
  const { scope, settings, memory, files } = task;
  const { taxId, folder: company, month, attempt } = scope;
  await files.flush(topicOf(task));
  const cancelled = [...(await markCancelled(task, nfe)), ...(await markCancelled(task, cte))];
  const [NFe, CTe] = [balanceOf(nfe), balanceOf(cte)];
  const failedTasks = (await memory.failedTasksInGroup()) + (await damagedQueries(task));
  const state = stateOf([NFe, CTe], failedTasks, attempt);
  const attempts = isClosed(state) ? 0 : attempt;
  const data: MonthData = { month, company, state, attempts, failedTasks, NFe, CTe };

  const bytes = Buffer.from(summaryText(taxId, data));
  await files.write(topicOf(task), [
    { root: settings.archiveDir, path: summaryPath(scope), bytes },
  ]);
  const shortfall = NFe.shortfall + CTe.shortfall;
  const cause = `SIEG lists ${shortfall} more than it delivers; see the month's summary`;
  return done({
    records: [...cancelled, { kind: 'month', key: month, data, summary: { state, shortfall } }],
    // Failed tasks have named the company already.
    rejected:
      shortfall > 0 && failedTasks === 0 ? [{ label: labelOf(scope, 'documents'), cause }] : [],
    remember: note(task, VERDICT, { serial, state }),
    counts: countsOf(state, await recallNote<Verdict>(task, VERDICT)),
  });
}

/** Runs whenever the month has nothing else to do: it asks for what is missing, or writes the verdict. */
export async function reconcile(task: MonthTask, last: Round): Promise<Outcome> {
  const { scope, memory } = task;
  const { serial } = last;
  // A retry wakes every earlier round too. Only the latest goes on, and from the start, since a report
  // or a count may have come that the rounds before it never saw.
  if (await memory.hasTask('reconcile', keyOf(scope, serial + 1))) return done();
  const isRetried = (await recallNote<Verdict>(task, VERDICT))?.serial === serial;
  const round = isRetried ? 0 : last.round;

  const [nfe, cte] = [await takeStock(task, 'NFe'), await takeStock(task, 'CTe')];
  const next = workLeft(task, [nfe, cte], round);
  if (next.length === 0) return conclude(task, nfe, cte, serial);
  return done({ next: [...next, reconcileTask(scope, { round: round + 1, serial: serial + 1 })] });
}
