import { done, type Done, type NewRecord, type NewTask, type Outcome } from '../../outcome.js';
import { documentRecord } from '../archive/filing.js';
import type { DocumentData } from '../archive/holdings.js';
import { summaryPath } from '../archive/layout.js';
import { isClosed, stateOf, summaryText, type MonthData } from '../archive/summary.js';
import { labelOf, taskFor, topicOf, type MonthTask, type Scope } from '../scope.js';
import { countTasks } from './count.js';
import { pageTask, singleTask } from './documents.js';
import { balanceOf, missingKeys, newlyCancelled, takeStock, type Stock } from './stock.js';

const MAX_PASSES = 10;

interface Round {
  /** 0 asks for missing keys, and for counts where there is no report. Later ones read pages. */
  round: number;
}

export function reconcileTask(scope: Scope, round: Round = { round: 0 }): NewTask {
  return { ...taskFor(scope, 'reconcile', 'reconciliation', round), afterGroup: true };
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

async function conclude(task: MonthTask, nfe: Stock, cte: Stock): Promise<Done> {
  const { scope, settings, memory, files } = task;
  const { taxId, folder: company, month, attempt } = scope;
  await files.flush(topicOf(task));
  const cancelled = [...(await markCancelled(task, nfe)), ...(await markCancelled(task, cte))];
  const [NFe, CTe] = [balanceOf(nfe), balanceOf(cte)];
  const failedTasks = await memory.failedTasksInGroup();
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
    counts: { [`months.${state}`]: 1 },
  });
}

/** Runs whenever the month has nothing else to do: it asks for what is missing, or writes the verdict. */
export async function reconcile(task: MonthTask, last: Round): Promise<Outcome> {
  const [nfe, cte] = [await takeStock(task, 'NFe'), await takeStock(task, 'CTe')];
  const next = workLeft(task, [nfe, cte], last.round);
  if (next.length === 0) return conclude(task, nfe, cte);
  return done({ next: [...next, reconcileTask(task.scope, { round: last.round + 1 })] });
}
