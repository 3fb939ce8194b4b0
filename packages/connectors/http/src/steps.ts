import {
  clock,
  done,
  fail,
  message,
  newId,
  retry,
  TaskEnd,
  type Done,
  type Message,
} from '@catraca/connector-kit';
import { complete, recallWatermark } from './completion.js';
import { fetchPage } from './fetch-page.js';
import { labelOf, listTask, pageLabel, streamOf, valuesOf, type List, type Pass } from './list.js';
import { addressText, REPEATED_POINTER } from './paging.js';
import type { Position } from './position.js';
import { firstPosition } from './request.js';
import type { HttpTask, Stream } from './settings.js';
import { nextMove } from './sliding.js';
import { childrenOf, ONLY_STREAM, pagingOf, settingsHashOf, streamsOf } from './streams.js';
import { sinceValue } from './watermark.js';

const MAX_RESTARTS = 3;

/** A task that an earlier release queued has only a position, a start and a mark. */
type PageParams = Position & { pass?: Pass; startedAt?: number; mark?: string };

function restart(list: List, restarts: number): Done {
  const { key, ...task } = listTask({ ...list, restarts });
  return done({ next: [task] });
}

async function nextPage(task: HttpTask, stream: Stream, pass: Pass, next: Position): Promise<Done> {
  const { number, itemsBefore, total, longestCount, trail } = next;
  const mayRepeat = stream.paging && 'start' in stream.paging;
  const isAskedAgain = [mayRepeat, next.isScroll, trail?.check, trail?.isMissing].some(Boolean);
  pass.id ??= newId();
  pass.recipe ??= settingsHashOf(task.settings, stream);
  // A key that the job already has shows that cursors or links go round in a circle.
  const key = isAskedAgain ? undefined : `${pass.id} ${trail?.shifts ?? 0} ${addressText(next)}`;
  if (key && (await task.memory.hasTask('page', key))) throw retry(REPEATED_POINTER);

  const params: PageParams = { ...next, pass };
  // A total tells nothing of the lists under its rows.
  const isForeseen = total && longestCount && childrenOf(task.settings, stream).length === 0;
  return done({
    next: [{ step: 'page', key, label: pageLabel(pass.list, number), params }],
    moreTasks: isForeseen
      ? Math.max(0, Math.ceil((total - itemsBefore) / longestCount) - 1)
      : undefined,
  });
}

async function read(task: HttpTask, stream: Stream, pass: Pass, position: Position): Promise<Done> {
  const { list } = pass;
  const { restarts = 0 } = list;
  let isRefused = false;
  try {
    const fetched = await fetchPage(task, stream, pass, position);
    const { fault, reply } = fetched.page;
    const isGone =
      list.parent?.isRecalled && position.number === 1 && [404, 410].includes(reply.status);
    if (isGone) return done();
    isRefused = fault?.kind === 'refused';
    const move = nextMove(fetched);
    if (move.kind === 'read') return await nextPage(task, stream, pass, move.position);
    if (move.kind === 'end') return complete(task, stream, pass, position);
    if (move.kind === 'restart' && restarts < MAX_RESTARTS) return restart(list, restarts + 1);
    // The page's rows are kept. A separate task fails, which a person can then retry.
    const { number } = position;
    const label = labelOf(list, message('label_after_page', `after page ${number}`, { number }));
    return done({ next: [{ step: 'unread', label, params: { list, cause: move.cause } }] });
  } catch (error) {
    const outcome = error instanceof TaskEnd ? error.outcome : undefined;
    const paging = pagingOf(stream);
    const hasFailed = outcome?.kind === 'fail' || outcome?.kind === 'retry';
    if (!hasFailed || position.number === 1 || !paging || 'start' in paging) throw error;
    // A cursor or a link can expire, and asking for it again would then never help.
    if (task.isReopened) return restart(list, 0);
    const mayHaveExpired = isRefused || /expir/i.test(outcome.explanation ?? '');
    if (mayHaveExpired && restarts < MAX_RESTARTS) return restart(list, restarts + 1);
    throw error;
  }
}

export async function list(task: HttpTask, given: List): Promise<Done> {
  const startedAt = clock.now();
  const stream = streamOf(task.settings, given);
  const { watermark } = stream;
  const isUndecided = watermark && given.since === undefined;
  const last = isUndecided ? await recallWatermark(task, stream, given) : undefined;
  const since = given.since ?? last?.since ?? null;
  const { parent, again, restarts } = given;
  const list = { stream: stream.name, parent, since, again, restarts };
  const value = watermark && since !== null ? sinceValue(watermark, since) : undefined;
  const position = firstPosition(stream, valuesOf(task, list), value);
  return read(task, stream, { list, startedAt, floor: last?.floor }, position);
}

const afresh = ({ stream, parent, again }: List): List => ({ stream, parent, again });

export function page(task: HttpTask, params: PageParams): Promise<Done> {
  const { pass: given, startedAt = 0, mark, ...position } = params;
  const pass: Pass = { list: { stream: ONLY_STREAM }, startedAt, mark, floor: mark, ...given };
  const stream = streamOf(task.settings, pass.list);
  const wasEdited =
    pass.recipe !== undefined && pass.recipe !== settingsHashOf(task.settings, stream);
  return wasEdited ? list(task, afresh(pass.list)) : read(task, stream, pass, position);
}

/** Fails for a list that was left with rows unread. On a person's `retry`, it reads the list again. */
export function unread(task: HttpTask, params: { list: List; cause: Message }): Promise<Done> {
  if (!task.isReopened) throw fail(params.cause);
  return list(task, afresh(params.list));
}

export function start(task: HttpTask): Done | Promise<Done> {
  const tops = streamsOf(task.settings).filter(({ parent }) => !parent);
  if (tops[0] && tops.length === 1) return list(task, { stream: tops[0].name });
  // In groups of their own, one stream's failure holds back no other's watermark or deletions.
  return done({ next: tops.map(({ name }) => ({ ...listTask({ stream: name }), group: name })) });
}
