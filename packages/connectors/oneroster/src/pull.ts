import {
  clock,
  done,
  HOUR_MS,
  isoTime,
  naturalId,
  type Done,
  type NewTask,
  type Rows,
} from '@catraca/connector-kit';
import { DEACTIVATIONS, itemLabel, pageLabel, rowLabel } from './labels.js';
import { askPage, FIRST, plainerReading, readPage, type Reading } from './lists.js';
import type { Position } from './paging.js';
import type { RosterTask, Settings } from './settings.js';
import { readUser, studentRecord, type Student, type User } from './student.js';

/** Covers a provider's clock being behind, and changes that commit late. */
export const WATERMARK_OVERLAP_MS = 10 * 60_000;

export interface Pull extends Reading {
  startedAt: number;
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

function pageTask(pull: Pull, position: Position): NewTask {
  return { step: 'page', params: { pull, position }, label: pageLabel(position.offset) };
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
    const label = user.sourcedId ? itemLabel('user', user.sourcedId) : rowLabel(offset + index + 1);
    return user.kind === 'unusable' ? { label, cause: user.cause } : [];
  });
  return { records, rejected };
}

export async function page(
  task: RosterTask,
  at: { pull: Pull; position: Position },
): Promise<Done> {
  const { pull, position } = at;
  // A delta reads all users, or it would miss a student who has become something else.
  const reply = await askPage(task, pull.since ? '/users' : '/students', pull, position);
  const plainer = plainerReading(reply, pull, position);
  if (plainer) return done({ next: [pageTask({ ...pull, ...plainer }, FIRST)] });

  const { rows, next, moreTasks } = readPage(reply, 'users', position);
  const users = rows.map((row) => readUser(row, task.settings.matriculaField, !pull.since));
  const last = pull.isRecheck ? [] : [{ step: 'reconcile', params: pull, label: DEACTIVATIONS }];
  return done({
    ...(await rowsOf(task, users, position.offset)),
    list: { recheck: { ...pageTask({ ...pull, isRecheck: true }, FIRST), key: 'recheck' } },
    next: next ? [pageTask(pull, next)] : last,
    stage: next ? 'fetching' : 'reconciling',
    moreTasks,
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
