import {
  clock,
  done,
  header,
  HOUR_MS,
  isoTime,
  message,
  naturalId,
  nextInLinkHeader,
  readShape,
  retry,
  wordsIn,
  z,
  type Done,
  type NewTask,
  type Rows,
} from '@catraca/connector-kit';
import { get } from './api.js';
import { nextPosition, type Position } from './paging.js';
import type { RosterTask, Settings } from './settings.js';
import { readUser, studentRecord, type Student, type User } from './student.js';

/** Covers a provider's clock being behind, and changes that commit late. */
const WATERMARK_OVERLAP_MS = 10 * 60_000;

export interface Pull {
  startedAt: number;
  /** Set for a delta. */
  since?: string;
  isSorted: boolean;
  /** A second reading, which tells an edited user from two that share an id. It decides nothing else. */
  isRecheck?: boolean;
}

/** When the last complete pull began, and the last full one. */
export interface Watermark {
  pulledAt: number;
  fullyPulledAt: number;
}

/** A watermark holds only for the roster and the settings that it was taken with. */
export const watermarkName = ({ baseUrl, version, matriculaField = '' }: Settings): string =>
  `watermark:${naturalId(baseUrl, version, matriculaField)}`;

const FIRST: Position = { offset: 0, restarts: 0 };
const usersSchema = z.object({ users: z.array(z.any()), statusInfoSet: z.unknown().optional() });
const errorSchema = z.looseObject({ imsx_severity: z.literal('error') });

function pageTask(pull: Pull, position: Position): NewTask {
  return { step: 'page', params: { pull, position }, label: `page at offset ${position.offset}` };
}

/** The record of a user who has gone or cannot be read is kept, or they would count as absent. */
async function rowsOf(task: RosterTask, users: User[], offset: number): Promise<Rows> {
  const others = users.filter((it) => it.kind !== 'student').map((it) => it.sourcedId);
  const stored = await task.memory.records<Student>('student', others);
  const known = new Map(stored.map(({ key, data }) => [key, data]));
  const records = users.flatMap((user) => {
    const student = user.kind === 'student' ? user.student : known.get(user.sourcedId);
    if (!student) return [];
    const isLeaving = user.kind === 'gone' && student.active;
    return studentRecord(user.sourcedId, isLeaving ? { ...student, leaving: true } : student);
  });
  const rejected = users.flatMap((user, index) => {
    const label = user.sourcedId ? `user ${user.sourcedId}` : `row ${offset + index + 1}`;
    return user.kind === 'unusable' ? { label, cause: user.cause } : [];
  });
  return { records, rejected };
}

export async function page(
  task: RosterTask,
  at: { pull: Pull; position: Position },
): Promise<Done> {
  const { pull, position } = at;
  const { pageSize, matriculaField } = task.settings;
  const { since, isSorted } = pull;
  // A delta reads all users, or it would miss a student who has become something else.
  const reply = await get(task, since ? '/users' : '/students', {
    limit: String(pageSize),
    offset: String(position.offset),
    ...(isSorted && { sort: 'sourcedId', orderBy: 'asc' }),
    ...(since && { filter: `dateLastModified>'${since}'` }),
  });
  if ([400, 422].includes(reply.status) && position.offset === 0 && (isSorted || since)) {
    // Tries again without the sort, and then without the filter.
    const plainer = { ...pull, isSorted: !isSorted, since: isSorted ? since : undefined };
    return done({ next: [pageTask(plainer, FIRST)] });
  }

  const count = header(reply, 'x-total-count') ?? '';
  const total = /^\d+$/.test(count) ? Number(count) : undefined;
  // The list may be left out, but only a total can show that this means "nobody".
  const isPastTheEnd = total !== undefined && total <= position.offset;
  const shape = isPastTheEnd ? usersSchema.partial() : usersSchema;
  const { users: rows = [], statusInfoSet } = readShape(reply, shape);
  const errors = [statusInfoSet].flat().filter((it) => errorSchema.safeParse(it).success);
  if (errors.length > 0) {
    const text = 'The reply has an error, so its users may be partial';
    throw retry(message('roster_has_error', text), wordsIn(errors).join(': '));
  }
  const users = rows.map((row) => readUser(row, matriculaField, !since));
  const ids = users.map(({ sourcedId }) => sourcedId);
  const hasNext = nextInLinkHeader(reply) !== undefined;
  const revision = header(reply, 'x-perm-rev');
  const next = nextPosition(position, { ids, total, hasNext, revision });
  const last = pull.isRecheck ? [] : [{ step: 'reconcile', params: pull, label: 'deactivations' }];
  const rowsLeft = next && total ? Math.max(0, total - next.offset) : 0;
  return done({
    ...(await rowsOf(task, users, position.offset)),
    list: { recheck: { ...pageTask({ ...pull, isRecheck: true }, FIRST), key: 'recheck' } },
    next: next ? [pageTask(pull, next)] : last,
    stage: next ? 'fetching' : 'reconciling',
    moreTasks: Math.ceil(rowsLeft / Math.max(1, ids.length)),
  });
}

export async function start(task: RosterTask): Promise<Done> {
  const startedAt = clock.now();
  const { settings, input, job, memory } = task;
  const mark = await memory.recall<Watermark>(watermarkName(settings));
  const isFullDue = startedAt - (mark?.fullyPulledAt ?? 0) >= settings.fullPullEveryHours * HOUR_MS;
  const isDelta = input.mode ? input.mode === 'delta' : job.isScheduled && !isFullDue;
  const since = mark && isDelta ? isoTime(mark.pulledAt - WATERMARK_OVERLAP_MS) : undefined;
  return page(task, { pull: { startedAt, since, isSorted: true }, position: FIRST });
}
