import {
  clock,
  done,
  header,
  HOUR_MS,
  naturalId,
  nextInLinkHeader,
  readShape,
  retry,
  wordsIn,
  z,
  type Done,
  type NewTask,
  type Reply,
} from '@catraca/connector-kit';
import { get } from './api.js';
import { nextPosition, type Position } from './paging.js';
import type { RosterTask, Settings } from './settings.js';
import { readUser, studentRecord, type Reading, type Student } from './student.js';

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

/** A watermark holds only for the roster, and the reading of it, that it was taken on. */
export const watermarkName = ({ baseUrl, version, matriculaField = '' }: Settings): string =>
  `watermark:${naturalId(baseUrl, version, matriculaField)}`;

const FIRST: Position = { offset: 0, restarts: 0 };
const usersSchema = z.object({
  users: z.array(z.unknown()),
  statusInfoSet: z.unknown().optional(),
});
const errorSchema = z.looseObject({ imsx_severity: z.literal('error') });

function pageTask(pull: Pull, position: Position): NewTask {
  return { step: 'page', params: { pull, position }, label: `page at offset ${position.offset}` };
}

function totalOf(reply: Reply): number | undefined {
  const total = header(reply, 'x-total-count');
  return total && /^\d+$/.test(total) ? Number(total) : undefined;
}

async function harvest(task: RosterTask, readings: Reading[], offset: number): Promise<Done> {
  const doubtful = readings.flatMap((it) => (it.kind === 'student' ? [] : (it.sourcedId ?? [])));
  const stored = await task.memory.records<Student>('student', doubtful);
  const known = new Map(stored.map(({ key, data }) => [key, data]));
  return done({
    records: readings.flatMap((reading) => {
      if (reading.kind === 'student') return studentRecord(reading.sourcedId, reading.student);
      const { kind, sourcedId = '' } = reading;
      const before = known.get(sourcedId);
      // Someone never seen active is no business of ours. A rejected row still shows a presence.
      if (!before) return [];
      return studentRecord(
        sourcedId,
        kind === 'gone' && before.active ? { ...before, leaving: true } : before,
      );
    }),
    rejected: readings.flatMap((it, index) =>
      it.kind === 'unusable'
        ? {
            label: it.sourcedId ? `user ${it.sourcedId}` : `row ${offset + index + 1}`,
            cause: it.cause,
          }
        : [],
    ),
  });
}

export async function page(
  task: RosterTask,
  { pull, position }: { pull: Pull; position: Position },
): Promise<Done> {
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
    const plainer = isSorted
      ? { ...pull, isSorted: false }
      : { ...pull, since: undefined, isSorted: true };
    return done({ next: [pageTask(plainer, FIRST)] });
  }

  const total = totalOf(reply);
  // The list may be left out, but only a total can show that this means "nobody".
  const isPastTheEnd = total !== undefined && total <= position.offset;
  const shape = isPastTheEnd ? usersSchema.partial() : usersSchema;
  const { users = [], statusInfoSet } = readShape(reply, shape);
  const errors = [statusInfoSet].flat().filter((it) => errorSchema.safeParse(it).success);
  if (errors.length > 0) {
    throw retry('The reply has an error, so its users may be partial', wordsIn(errors).join(': '));
  }
  const readings = users.map((row) => readUser(row, matriculaField, !since));
  const ids = readings.map(({ sourcedId }) => sourcedId ?? '');
  const hasNext = nextInLinkHeader(reply) !== undefined;
  const next = nextPosition(position, {
    ids,
    total,
    hasNext,
    revision: header(reply, 'x-perm-rev'),
  });
  const last = pull.isRecheck ? [] : [{ step: 'reconcile', params: pull, label: 'deactivations' }];
  const rowsLeft = next && total ? Math.max(0, total - next.offset) : 0;
  return {
    ...(await harvest(task, readings, position.offset)),
    list: { recheck: { ...pageTask({ ...pull, isRecheck: true }, FIRST), key: 'recheck' } },
    next: next ? [pageTask(pull, next)] : last,
    stage: next ? 'fetching' : 'reconciling',
    moreTasks: Math.ceil(rowsLeft / Math.max(1, ids.length)),
  };
}

export async function start(task: RosterTask): Promise<Done> {
  const startedAt = clock.now();
  const mark = await task.memory.recall<Watermark>(watermarkName(task.settings));
  const isFullDue =
    startedAt - (mark?.fullyPulledAt ?? 0) >= task.settings.fullPullEveryHours * HOUR_MS;
  const mode = task.input.mode ?? (task.job.isScheduled && !isFullDue ? 'delta' : 'full');
  const since =
    mark && mode === 'delta'
      ? new Date(mark.pulledAt - WATERMARK_OVERLAP_MS).toISOString()
      : undefined;
  return page(task, { pull: { startedAt, since, isSorted: true }, position: FIRST });
}
