import { clock, done, message, naturalId, type Done, type NewTask } from '@catraca/connector-kit';
import {
  childTasks,
  labelOf,
  secondReading,
  streamOf,
  wholeKindsUnder,
  type List,
  type Pass,
} from './list.js';
import type { Position } from './position.js';
import type { HttpTask, Stream } from './settings.js';
import { childrenOf, ONLY_STREAM, settingsHashOf } from './streams.js';
import { safeMark, sinceText } from './watermark.js';

/** What a list's last complete run left. */
interface Watermark {
  mark: string;
  tookMs: number;
  highest?: string;
  /** The hash of the settings that it was taken with. It holds under no others. */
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
  if (!last || (last.recipe && last.recipe !== settingsHashOf(task.settings, stream)))
    return undefined;
  return { since: sinceText(stream.watermark, last.mark, last.tookMs), floor: last.highest };
}

/** What follows from a list's having been read to its end. */
export function complete(task: HttpTask, stream: Stream, pass: Pass, position: Position): Done {
  const { list } = pass;
  const { watermark } = stream;
  const isWhole = !watermark || list.since === null;
  const wholeKinds = isWhole && !list.parent ? wholeKindsUnder(task, stream) : [];
  const confirm = position.number > 1 && !list.parent ? secondReading(list) : undefined;
  if (!watermark) return done({ wholeKinds, confirm });

  const hasShifted = (position.trail?.shifts ?? 0) > 0;
  // Without an overlap, a removal and an addition between three calls can hide each other.
  const hasOverlapped = stream.paging?.kind === 'offset' && !position.isAligned;
  if (hasShifted && !hasOverlapped && !list.again) return done({ next: [secondReading(list)] });

  const isUnsettled = [pass.isUnsettled, hasShifted, position.hasTotalChanged].some(Boolean);
  const mark = safeMark(watermark, { ...pass, isUnsettled });
  const tookMs = clock.now() - pass.startedAt;
  const stored = {
    mark,
    tookMs,
    highest: pass.mark,
    recipe: settingsHashOf(task.settings, stream),
  };
  const remember = mark === undefined ? {} : { [watermarkName(stream, list)]: stored };
  if (list.parent || childrenOf(task.settings, stream).length === 0) {
    return done({ remember, wholeKinds, confirm });
  }
  const label = labelOf(list, message('label_end', 'the end'));
  const next: NewTask[] = [{ step: 'keepWatermark', label, params: remember, afterGroup: true }];
  if (!isWhole) next.push({ step: 'unchangedParents', label, params: list });
  return done({ next, wholeKinds, confirm });
}

/** A parent's watermark waits for its children, or those that failed might never be read again. */
export async function keepWatermark(task: HttpTask, remember: Done['remember']): Promise<Done> {
  return (await task.memory.failedTasksInGroup()) > 0 ? done() : done({ remember });
}

/** Reads the children of the parents that the watermark left out, since a child can change alone. */
export async function unchangedParents(task: HttpTask, list: List): Promise<Done> {
  const stream = streamOf(task.settings, list);
  const children = childrenOf(task.settings, stream).filter((it) => !it.onlyChangedParents);
  if (children.length === 0) return done();
  for await (const record of task.memory.allRecords(stream.name)) {
    if (!record.isSeen) await task.collect(childTasks(children, [record], { isRecalled: true }));
  }
  return done();
}
