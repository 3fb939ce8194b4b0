import { isDeepStrictEqual } from 'node:util';
import {
  backoffMs,
  clock,
  done,
  fail,
  message,
  retry,
  type Done,
  type Message,
  type NewRecord,
  type NewTask,
} from '@catraca/connector-kit';
import { halvesOf, keyOf, splitMark, withBareNotes, type Assignment } from './assignments.js';
import { httpError } from './endings.js';
import { excerptsFor, type Excerpt } from './excerpts.js';
import { habitsOf, learn, roomFor, type Habits } from './habits.js';
import { callModel } from './model.js';
import { promptFor, withoutSystemPrompt } from './prompts.js';
import { readAnswer, readFindings, readThemes } from './replies.js';
import { headingOf, type AnswerReport } from './report.js';
import type { BedrockTask } from './settings.js';
import { spendingOf } from './spending.js';
import { clearOverruns, isHopeless, noteOverrun, thoughtTooLong } from './thinking.js';

const MAX_CONTINUATIONS = 16;
const TIMEOUTS_BEFORE_SPLIT = 3;

/** The parameters of a `generate` task. */
interface Generation {
  /** Stands for the project, the request and the model. */
  scope: string;
  assignment: Assignment;
  /** The pieces of a reply that was cut off. */
  written?: string[];
  timeouts?: number;
}

const STAGE_LABELS = {
  answer: message('task_answer', 'answer'),
  reduce: message('task_reduce', 'reduce'),
  summarise: message('task_summarise', 'summarise'),
};

function labelOf(assignment: Assignment): Message {
  if (assignment.stage !== 'map') return STAGE_LABELS[assignment.stage];
  const { source, from, to } = assignment.chunk;
  const [document, range] = [source.name, `${from + 1}-${to}`];
  return message('task_passages', `${document}, passages ${range}`, { document, range });
}

function taskFor(generation: Generation): NewTask {
  return { step: 'generate', label: labelOf(generation.assignment), params: generation };
}

export function firstTaskFor(scope: string, given: Assignment): NewTask {
  const assignment = withBareNotes(given);
  return { ...taskFor({ scope, assignment }), key: keyOf(scope, assignment) };
}

function split({ scope, assignment }: Generation): Done | undefined {
  const next = halvesOf(assignment).map((half) => firstTaskFor(scope, half));
  if (next.length === 0) return undefined;
  return done({ next, remember: { [splitMark(keyOf(scope, assignment))]: true } });
}

function shrink(generation: Generation): Done {
  const { assignment } = generation;
  if (assignment.stage === 'answer' && assignment.chunks.length > 1) {
    const chunks = assignment.chunks.slice(0, assignment.chunks.length / 2);
    const shorter = { ...generation, assignment: { ...assignment, chunks }, written: [] };
    return done({ next: [taskFor(shorter)] });
  }
  const halves = split(generation);
  if (halves) return halves;
  const text = 'Even the smallest call is too long for the model or the token limits';
  throw fail(message('call_too_long', text));
}

function afterCut(generation: Generation, text: string): Done {
  const halves = generation.assignment.stage === 'summarise' ? undefined : split(generation);
  if (halves) return halves;
  const written = [...(generation.written ?? []), text];
  if (written.length > MAX_CONTINUATIONS) {
    const advice = 'The reply does not end within its continuations: raise maxTokens';
    throw fail(message('reply_endless', advice));
  }
  return done({ next: [taskFor({ ...generation, written })] });
}

/** The same call is made once more, with room to think. Its input is never split for that. */
async function afterThought(
  task: BedrockTask,
  generation: Generation,
  { text, room }: { text: string; room: number },
): Promise<Done> {
  const habits = await learn(task, { thinks: true });
  if (roomFor(task, habits) > room) return done({ next: [taskFor(generation)] });
  const isLongReply = text.trim().length >= Math.min(task.settings.maxTokens, room);
  if (isLongReply) return afterCut(generation, text);
  await noteOverrun(task, room);
  throw thoughtTooLong(room);
}

/** Whether a call that heeds the habit would differ from the one that was refused. */
function changesCall(task: BedrockTask, known: Habits, habit: Habits): boolean {
  if (habit.refusesSystemPrompt) return !known.refusesSystemPrompt;
  return roomFor(task, { ...known, ...habit }) < roomFor(task, known);
}

function afterTimeout(generation: Generation): Done {
  const timeouts = (generation.timeouts ?? 0) + 1;
  if (timeouts < TIMEOUTS_BEFORE_SPLIT) {
    const notBefore = clock.now() + backoffMs(timeouts);
    return done({ next: [{ ...taskFor({ ...generation, timeouts }), notBefore }] });
  }
  const halves = split(generation);
  if (!halves) throw retry(httpError(408, 'ModelTimeoutException'));
  return halves;
}

async function recordOf(
  task: BedrockTask,
  { scope, assignment }: Generation,
  excerpts: Excerpt[],
  reply: string,
): Promise<NewRecord> {
  const summary = { kind: 'summary', key: keyOf(scope, assignment) };
  switch (assignment.stage) {
    case 'map':
      return { ...summary, data: readFindings(reply, excerpts[0] as Excerpt) };
    case 'reduce':
      return { ...summary, data: readThemes(reply, assignment.notes.length) };
    case 'summarise':
      return { ...summary, data: { stage: 'summarise', text: reply } };
    case 'answer': {
      const heading = headingOf(task, await spendingOf(task));
      const { unread: unreadDocuments } = assignment;
      const shown = new Map(excerpts.map(({ source }) => [source.name, source.textSha256]));
      const sources = [...shown].map(([name, textSha256]) => ({ name, textSha256 }));
      const answer = readAnswer(reply, excerpts);
      const data: AnswerReport = { ...heading, ...answer, sources, unreadDocuments };
      return { kind: 'report', key: task.job.id, data };
    }
  }
}

/** What an earlier job has paid for. Storing it again adds it to this job's results. */
async function reuse({ memory }: BedrockTask, generation: Generation): Promise<Done | undefined> {
  const key = keyOf(generation.scope, generation.assignment);
  const [stored] = await memory.records('summary', [key]);
  if (!stored) return (await memory.recall(splitMark(key))) ? split(generation) : undefined;
  return done({ records: [{ kind: 'summary', key, data: stored.data }], counts: { reused: 1 } });
}

/** At most one call. Whatever more it takes is another task, so a crash repeats only that call. */
export async function generate(task: BedrockTask, generation: Generation): Promise<Done> {
  const reused = await reuse(task, generation);
  if (reused) return reused;

  const habits = await habitsOf(task);
  const room = roomFor(task, habits);
  if (await isHopeless(task, room)) throw thoughtTooLong(room);

  const excerpts = await excerptsFor(task.documents, generation.assignment);
  const written = generation.written?.join('') ?? '';
  const prompt = promptFor(task.input.request, generation.assignment, excerpts, written);
  const suited = habits.refusesSystemPrompt ? withoutSystemPrompt(prompt) : prompt;
  // Many calls queue for a permit at once, and should not each pay for what the first has shown.
  const isOutdated = async (): Promise<boolean> =>
    !isDeepStrictEqual(await habitsOf(task), habits) || isHopeless(task, room);
  const ending = await callModel(task, suited, { maxTokens: room, isOutdated });
  const counts = { inputTokens: ending.usage.input, outputTokens: ending.usage.output };
  switch (ending.kind) {
    case 'too-long':
      return { ...shrink(generation), counts };
    case 'cut':
      return { ...afterCut(generation, ending.text), counts };
    case 'thought':
      return { ...(await afterThought(task, generation, { text: ending.text, room })), counts };
    case 'unsuitable':
      if (!changesCall(task, habits, ending.habit)) throw fail(ending.refusal);
      await learn(task, ending.habit);
      return done({ next: [taskFor(generation)] });
    case 'timed-out':
      return afterTimeout(generation);
    case 'whole': {
      if (habits.thinks) await clearOverruns(task);
      const reply = (written + ending.text).trim();
      return done({ records: [await recordOf(task, generation, excerpts, reply)], counts });
    }
  }
}
