import { clock, done, naturalId, type Done, type NewTask } from '@catraca/connector-kit';
import {
  childTasks,
  labelOf,
  secondReading,
  streamOf,
  wholeKindsUnder,
  type List,
} from './list.js';
import type { Position } from './position.js';
import type { HttpTask, Stream } from './settings.js';
import { childrenOf, ONLY_STREAM, recipeOf } from './streams.js';
import { safeMark, sinceText, type Marks } from './watermark.js';

/** What a list's last complete run left. */
interface Watermark {
  mark: string;
  tookMs: number;
  highest?: string;
  /** It holds only under the settings that it was taken with. */
  recipe?: string;
}

function watermarkName({ name, url, watermark }: Stream, { parent }: List): string {
  const owner = name === ONLY_STREAM && !parent ? [] : [name, JSON.stringify(parent?.fields ?? {})];
  return `watermark:${naturalId(url, watermark?.param ?? '', watermark?.field ?? '', ...owner)}`;
}

/** Where an incremental run of the list starts, if this is one. */
export async function recallWatermark(
  task: HttpTask,
  stream: Stream,
  list: List,
): Promise<{ since: string; floor?: string } | undefined> {
  if (!stream.watermark || task.input.full) return undefined;
  const last = await task.memory.recall<Watermark>(watermarkName(stream, list));
  if (!last || (last.recipe && last.recipe !== recipeOf(task.settings, stream))) return undefined;
  return { since: sinceText(stream.watermark, last.mark, last.tookMs), floor: last.highest };
}

/** What follows from a list's having been read to its end. */
export function complete(
  task: HttpTask,
  stream: Stream,
  { list, startedAt, ...marks }: Marks & { list: List; startedAt: number },
  position: Position,
): Done {
  const { settings } = task;
  const { watermark } = stream;
  const hasShifted = (position.trail?.shifts ?? 0) > 0;
  // Without an overlap, a removal and an addition between three calls can hide each other.
  const hasOverlapped = stream.paging?.kind === 'offset' && !position.isAligned;
  if (watermark && hasShifted && !hasOverlapped && !list.again) {
    return done({ next: [secondReading(list)] });
  }

  const isUnsettled = [marks.isUnsettled, hasShifted, position.hasTotalChanged].some(Boolean);
  const mark = watermark && safeMark(watermark, { ...marks, isUnsettled });
  const tookMs = clock.now() - startedAt;
  const stored = { mark, tookMs, highest: marks.mark, recipe: recipeOf(settings, stream) };
  const remember = mark === undefined ? {} : { [watermarkName(stream, list)]: stored };
  if (list.parent) return done({ remember });

  const isWhole = !watermark || list.since === null;
  const wholeKinds = isWhole ? wholeKindsUnder(task, stream) : [];
  const confirm = position.number > 1 ? secondReading(list) : undefined;
  if (!watermark || childrenOf(settings, stream).length === 0) {
    return done({ remember, wholeKinds, confirm });
  }
  const label = labelOf(list, 'the end');
  const next: NewTask[] = [{ step: 'keepWatermark', label, params: remember, afterGroup: true }];
  if (!isWhole) next.push({ step: 'unchangedParents', label, params: list });
  return done({ next, wholeKinds, confirm });
}

/** A parent's watermark waits for its children, or those that failed might never be read again. */
export async function keepWatermark(task: HttpTask, remember: Done['remember']): Promise<Done> {
  return (await task.memory.failedTasksInGroup()) > 0 ? done() : done({ remember });
}

/** A child can change while its parent does not. */
export async function unchangedParents(task: HttpTask, list: List): Promise<Done> {
  const stream = streamOf(task.settings, list);
  const children = childrenOf(task.settings, stream).filter((it) => !it.onlyChangedParents);
  if (children.length === 0) return done();
  for await (const record of task.memory.allRecords(stream.name)) {
    if (!record.isSeen) await task.collect(childTasks(children, [record], { isRecalled: true }));
  }
  return done();
}
