import {
  backoffMs,
  clock,
  done,
  fail,
  retry,
  type Done,
  type NewRecord,
  type NewTask,
} from '@catraca/connector-kit';
import type { Database } from '@catraca/platform';
import { bare, halvesOf, keyOf, splitMark, type Assignment, type Chunk } from './assignments.js';
import { readExcerpt, type Excerpt } from './excerpts.js';
import type { Model } from './model.js';
import { promptFor } from './prompts.js';
import { readAnswer, readFindings, readThemes } from './readings.js';
import { headingOf, type AnswerReport } from './report.js';
import type { BedrockTask } from './settings.js';

const MAX_CONTINUATIONS = 16;
const TIMEOUTS_BEFORE_SPLIT = 3;

export interface Services {
  database: Database;
  model: Model;
}

export interface Order {
  /** Stands for the project, the request and the model. */
  scope: string;
  assignment: Assignment;
  /** The pieces of a reply that was cut off. */
  written?: string[];
  timeouts?: number;
}

function labelOf(assignment: Assignment): string {
  if (assignment.stage !== 'map') return assignment.stage;
  const { source, from, to } = assignment.chunk;
  return `${source.name}, passages ${from + 1}-${to}`;
}

function taskFor(order: Order): NewTask {
  return { step: 'generate', label: labelOf(order.assignment), params: order };
}

export function firstTaskFor(scope: string, assignment: Assignment): NewTask {
  return { ...taskFor({ scope, assignment: bare(assignment) }), key: keyOf(scope, assignment) };
}

function split({ scope, assignment }: Order): Done | undefined {
  const next = halvesOf(assignment).map((half) => firstTaskFor(scope, half));
  if (next.length === 0) return undefined;
  return done({ next, remember: { [splitMark(keyOf(scope, assignment))]: true } });
}

function shrink(order: Order): Done {
  const { assignment } = order;
  if (assignment.stage === 'answer' && assignment.chunks.length > 1) {
    const chunks = assignment.chunks.slice(0, assignment.chunks.length / 2);
    return done({
      next: [taskFor({ ...order, assignment: { ...assignment, chunks }, written: [] })],
    });
  }
  const halves = split(order);
  if (!halves) throw fail('Even the smallest call is too long for the model or the token limits');
  return halves;
}

function afterCut(order: Order, text: string): Done {
  const halves = order.assignment.stage === 'summarise' ? undefined : split(order);
  if (halves) return halves;
  const written = [...(order.written ?? []), text];
  if (written.length > MAX_CONTINUATIONS || written.join('').trim() === '') {
    throw fail('The reply does not end within its continuations: raise maxTokens');
  }
  return done({ next: [taskFor({ ...order, written })] });
}

function afterTimeout(order: Order): Done {
  const timeouts = (order.timeouts ?? 0) + 1;
  if (timeouts < TIMEOUTS_BEFORE_SPLIT) {
    const notBefore = clock.now() + backoffMs(timeouts);
    return done({ next: [{ ...taskFor({ ...order, timeouts }), notBefore }] });
  }
  const halves = split(order);
  if (!halves) throw retry('HTTP 408 from Bedrock (ModelTimeoutException)');
  return halves;
}

async function recordOf(
  model: Model,
  task: BedrockTask,
  { scope, assignment }: Order,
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
      const heading = headingOf(task, await model.spending(task));
      const { unread: unreadDocuments } = assignment;
      const data: AnswerReport = { ...heading, ...readAnswer(reply, excerpts), unreadDocuments };
      return { kind: 'report', key: task.job.id, data };
    }
  }
}

/** What an earlier job has paid for. Storing it again adds it to this job's results. */
async function reuse({ memory }: BedrockTask, order: Order): Promise<Done | undefined> {
  const key = keyOf(order.scope, order.assignment);
  const [stored] = await memory.records('summary', [key]);
  if (!stored) return (await memory.recall(splitMark(key))) ? split(order) : undefined;
  return done({ records: [{ kind: 'summary', key, data: stored.data }], counts: { reused: 1 } });
}

function chunksIn(assignment: Assignment): Chunk[] {
  if (assignment.stage === 'map') return [assignment.chunk];
  return assignment.stage === 'answer' ? assignment.chunks : [];
}

/** At most one call. Whatever more it takes is another task, so a crash repeats only that call. */
export async function generate(
  { database, model }: Services,
  task: BedrockTask,
  order: Order,
): Promise<Done> {
  const reused = await reuse(task, order);
  if (reused) return reused;

  const excerpts = await database.read(async (session) => {
    const read = [];
    for (const chunk of chunksIn(order.assignment)) read.push(await readExcerpt(session, chunk));
    return read;
  });
  const written = order.written?.join('') ?? '';
  const prompt = promptFor(task.input.request, order.assignment, excerpts, written);
  const verdict = await model.generate(task, prompt);
  const counts = { inputTokens: verdict.usage.input, outputTokens: verdict.usage.output };
  switch (verdict.kind) {
    case 'too-long':
      return { ...shrink(order), counts };
    case 'cut':
      return { ...afterCut(order, verdict.text), counts };
    case 'timed-out':
      return afterTimeout(order);
    case 'whole': {
      const reply = (written + verdict.text).trim();
      return done({ records: [await recordOf(model, task, order, excerpts, reply)], counts });
    }
  }
}
