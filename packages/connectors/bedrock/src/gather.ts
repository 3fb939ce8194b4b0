import {
  done,
  message,
  type Done,
  type NewTask,
  type ProjectDocument,
} from '@catraca/connector-kit';
import { PASSAGE_LENGTH } from '@catraca/connector-kit/document-text';
import { chunksOf, sizeOfNotes, type Assignment } from './assignments.js';
import { collect, type Collected } from './collect.js';
import { coverageOf } from './coverage.js';
import { firstTaskFor } from './generate.js';
import { batchesOf, mergedNotes, noteOf, numberFindings } from './notes.js';
import { headingOf, reportRecords, tablesOf, type Theme } from './report.js';
import { tokenCapOf, type BedrockTask } from './settings.js';
import { hasStopped, spendingOf } from './spending.js';

/** A level that keeps more of its notes' length than this is the last: another would only cost. */
const LEAST_GAIN = 0.8;

export interface Plan {
  /** Stands for the project, the request and the model. */
  scope: string;
  /** How much text one call takes. */
  characters: number;
  inventory: ProjectDocument[];
  round: number;
}

interface Reduction {
  levels: number;
  themes: Theme[];
  /** The calls of the executive summary, or of the first level that has yet to be asked for. */
  last: Collected<Theme>[];
}

export function mapsOf({ inventory, characters }: Plan): Assignment[] {
  return inventory
    .flatMap((document) => chunksOf(document, Math.floor(characters / PASSAGE_LENGTH)))
    .map((chunk) => ({ stage: 'map', chunk }));
}

/** A guess, for the job's progress: the merges of what these calls find, a summary, and two gatherings. */
export const tasksAfter = (calls: number): number => Math.ceil(calls / 4) + 3;

export function gatherTask(plan: Plan): NewTask {
  const label = message('task_gather', 'gather');
  return { step: 'gather', label, params: plan, key: String(plan.round), afterGroup: true };
}

async function reduce(
  { memory }: BedrockTask,
  { scope, characters }: Plan,
  notes: Theme[],
): Promise<Reduction> {
  let themes = notes;
  let levels = 0;
  for (let goesOn = notes.length > 0; goesOn; levels += 1) {
    const reduced = await collect(memory, scope, batchesOf('reduce', themes, characters));
    if (reduced.some(({ asked }) => !asked)) return { levels, themes: [], last: reduced };
    const sizeBefore = sizeOfNotes(themes);
    themes = mergedNotes(reduced);
    const size = sizeOfNotes(themes);
    goesOn = size > characters && size < sizeBefore * LEAST_GAIN;
  }
  const last = await collect(memory, scope, batchesOf('summarise', themes, characters));
  return { levels, themes, last };
}

/**
 * Runs whenever the job has nothing else to do. It works the analysis out from the stored summaries,
 * and either asks for the next level or writes the report. So a retry simply carries on.
 */
export async function gather(task: BedrockTask, plan: Plan): Promise<Done> {
  const nextRound = { ...plan, round: plan.round + 1 };
  // A retry wakes every earlier round too.
  if (await task.memory.hasTask('gather', String(nextRound.round))) return done();

  const mapped = await collect(task.memory, plan.scope, mapsOf(plan));
  const findings = numberFindings(mapped);
  const { levels, themes, last } = await reduce(task, plan, findings.map(noteOf));
  const spending = await spendingOf(task);
  const stoppedAtCap = hasStopped(spending, tokenCapOf(task));

  const unasked = last.filter(({ asked }) => !asked).map(({ assignment }) => assignment);
  if (unasked.length > 0 && !stoppedAtCap) {
    const isMerging = unasked[0]?.stage === 'reduce';
    return done({
      stage: isMerging ? 'reducing' : 'summarising',
      moreTasks: isMerging ? tasksAfter(unasked.length) : 0,
      next: [...unasked.map((it) => firstTaskFor(plan.scope, it)), gatherTask(nextRound)],
    });
  }

  const parts = last.flatMap(({ summary }) => summary?.text ?? []);
  const hasSummary = parts.length > 0 && parts.length === last.length;
  const records = reportRecords({
    ...headingOf(task, spending),
    stoppedAtCap,
    executiveSummary: hasSummary ? parts.join('\n\n') : null,
    reduceLevels: levels,
    ...coverageOf(plan.inventory, mapped, stoppedAtCap),
    themes,
    ...tablesOf(findings),
    findings,
  });
  return done({ records });
}
