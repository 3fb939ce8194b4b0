import {
  clock,
  done,
  fail,
  newId,
  retry,
  TaskEnd,
  type Done,
  type NewTask,
} from '@catraca/connector-kit';
import { complete, recallWatermark } from './completion.js';
import { harvest, type Harvester } from './harvest.js';
import { labelOf, listTask, streamOf, valuesOf, type List } from './list.js';
import { readPage } from './page.js';
import { placeText, REPEATED_POINTER, type Reading } from './paging.js';
import type { Move, Position } from './position.js';
import { firstPlace, send, type Caller } from './request.js';
import type { HttpTask, Stream } from './settings.js';
import { nextMove } from './sliding.js';
import { keyReader, ONLY_STREAM, pagingOf, recipeOf, streamsOf } from './streams.js';
import { sinceValue, type Marks } from './watermark.js';

const MAX_RESTARTS = 3;

/** One pass over a list, from its first page. */
interface Pass extends Marks {
  list: List;
  startedAt: number;
  id?: string;
  recipe?: string;
}

/** A task that an earlier release queued has only a position, a start and a mark. */
type PageParams = Position & { pass?: Pass; startedAt?: number; mark?: string };

export async function fetchPage(
  task: Caller & Harvester & Pick<HttpTask, 'isRepeat'>,
  stream: Stream,
  { list, mark, floor, isUnsettled }: Pick<Pass, 'list' | keyof Marks>,
  position: Position,
): Promise<Reading & { marks: Marks }> {
  const { settings, isRepeat } = task;
  const values = valuesOf(task, list);
  const keyOf = keyReader(stream, values);
  const reply = await send(task, stream, values, position);
  const page = await readPage(settings, stream, reply, (it) => keyOf(it) !== undefined);
  const before = { mark, floor, isUnsettled };
  const { glance, marks } = await harvest(task, { stream, list, position }, page, before);
  return {
    glance,
    marks,
    stream,
    position,
    page,
    secretParam: settings.auth.kind === 'query' ? settings.auth.param : undefined,
    mayBeEmpty: Boolean(list.since ?? list.parent),
    hasRestarted: Boolean(list.restarts),
    isRepeat,
  };
}

function restart(list: List, restarts: number): Done {
  const { key, ...task } = listTask({ ...list, restarts });
  return done({ next: [task] });
}

async function nextPage(task: HttpTask, stream: Stream, pass: Pass, next: Position): Promise<Done> {
  const { number, itemsBefore, total, longestCount, trail } = next;
  const mayRepeat = stream.paging && 'start' in stream.paging;
  const isAskedAgain = [mayRepeat, next.isScroll, trail?.check, trail?.isMissing].some(Boolean);
  // A key tells when cursors or links go round in a circle.
  const key = isAskedAgain ? undefined : `${pass.id} ${trail?.shifts ?? 0} ${placeText(next)}`;
  if (key && (await task.memory.hasTask('page', key))) throw retry(REPEATED_POINTER);

  const params: PageParams = { ...next, pass };
  const pagesLeft = total && longestCount && Math.ceil((total - itemsBefore) / longestCount);
  return done({
    next: [{ step: 'page', key, label: labelOf(pass.list, `page ${number}`), params }],
    moreTasks: pagesLeft && Math.max(0, pagesLeft - 1),
  });
}

/** The page's rows are kept, and a task of its own fails, which `retry` can then run. */
function stop(list: List, { number }: Position, cause: string): Done {
  const label = labelOf(list, `after page ${number}`);
  return done({ next: [{ step: 'unread', label, params: { list, cause } } satisfies NewTask] });
}

function follow(task: HttpTask, reading: Reading, pass: Pass, move: Move): Done | Promise<Done> {
  const { stream, position } = reading;
  const { list } = pass;
  const { restarts = 0 } = list;
  if (move.kind === 'read') return nextPage(task, stream, pass, move.position);
  if (move.kind === 'end') return complete(task, stream, pass, position);
  if (move.kind === 'restart' && restarts < MAX_RESTARTS) return restart(list, restarts + 1);
  return stop(list, position, move.cause);
}

async function read(task: HttpTask, stream: Stream, pass: Pass, position: Position): Promise<Done> {
  const { list } = pass;
  const { restarts = 0 } = list;
  const paging = pagingOf(stream);
  let isRefused = false;
  try {
    const { marks, ...reading } = await fetchPage(task, stream, pass, position);
    const { fault, reply } = reading.page;
    const isGone =
      list.parent?.isRecalled && position.number === 1 && [404, 410].includes(reply.status);
    if (isGone) return done();
    isRefused = fault?.kind === 'refused';
    return await follow(task, reading, { ...pass, ...marks }, nextMove(reading));
  } catch (error) {
    const outcome = error instanceof TaskEnd ? error.outcome : undefined;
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
  const last = given.since === undefined ? await recallWatermark(task, stream, given) : undefined;
  const since = given.since ?? last?.since ?? null;
  const pass: Pass = {
    list: { ...given, since },
    id: newId(),
    startedAt,
    recipe: recipeOf(task.settings, stream),
    floor: last?.floor,
  };
  const value =
    stream.watermark && since !== null ? sinceValue(stream.watermark, since) : undefined;
  const place = firstPlace(stream, valuesOf(task, given), value);
  return read(task, stream, pass, { ...place, number: 1, itemsBefore: 0 });
}

const afresh = ({ stream, parent, again }: List): List => ({ stream, parent, again });

export function page(task: HttpTask, params: PageParams): Promise<Done> {
  const { pass: given, startedAt = 0, mark, ...position } = params;
  const pass = given ?? { list: { stream: ONLY_STREAM }, startedAt, mark, floor: mark };
  const stream = streamOf(task.settings, pass.list);
  const wasEdited = pass.recipe !== undefined && pass.recipe !== recipeOf(task.settings, stream);
  return wasEdited ? list(task, afresh(pass.list)) : read(task, stream, pass, position);
}

/** Fails for a list that was left with rows unread. On a person's `retry`, it reads the list again. */
export function unread(task: HttpTask, params: { list: List; cause: string }): Promise<Done> {
  if (!task.isReopened) throw fail(params.cause);
  return list(task, afresh(params.list));
}

export function start(task: HttpTask): Done | Promise<Done> {
  const tops = streamsOf(task.settings).flatMap(({ name, parent }) => (parent ? [] : name));
  const [only, ...others] = tops;
  if (only && others.length === 0) return list(task, { stream: only });
  // In groups of their own, one stream's failure holds back no other's watermark or deletions.
  return done({ next: tops.map((stream) => ({ ...listTask({ stream }), group: stream })) });
}
