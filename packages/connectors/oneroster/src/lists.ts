import {
  header,
  isObject,
  message,
  nextInLinkHeader,
  readShape,
  retry,
  scalarText,
  wordsIn,
  z,
  type Reply,
} from '@catraca/connector-kit';
import { get } from './api.js';
import { nextPosition, type Position } from './paging.js';
import type { RosterTask } from './settings.js';

export const FIRST: Position = { offset: 0, restarts: 0 };

/** How a list is asked for. */
export interface Reading {
  /** Set for a delta. */
  since?: string;
  isSorted: boolean;
}

export interface ListPage {
  rows: unknown[];
  /** Undefined after the last page. */
  next: Position | undefined;
  /** How many more pages are likely, if the server says. */
  moreTasks: number | undefined;
}

const errorSchema = z.looseObject({ imsx_severity: z.literal('error') });

export const sourcedIdOf = (row: unknown): string =>
  (isObject(row) && scalarText(row.sourcedId)) || '';

export function askPage(
  task: RosterTask,
  path: string,
  { since, isSorted }: Reading,
  { offset }: Position,
): Promise<Reply> {
  return get(task, path, {
    limit: String(task.settings.pageSize),
    offset: String(offset),
    ...(isSorted && { sort: 'sourcedId', orderBy: 'asc' }),
    ...(since && { filter: `dateLastModified>'${since}'` }),
  });
}

/** How to ask again if the first page was refused: without the sort, and then without the filter. */
export function plainerReading(
  reply: Reply,
  { since, isSorted }: Reading,
  { offset }: Position,
): Reading | undefined {
  if (![400, 422].includes(reply.status) || offset > 0 || !(isSorted || since)) return undefined;
  return { isSorted: !isSorted, since: isSorted ? since : undefined };
}

/** `name` is the reply's field that holds the rows. */
export function readPage(reply: Reply, name: string, position: Position): ListPage {
  const count = header(reply, 'x-total-count') ?? '';
  const total = /^\d+$/.test(count) ? Number(count) : undefined;
  // The list may be left out, but only a total can show that this means "nobody".
  const isPastTheEnd = total !== undefined && total <= position.offset;
  const list = z.array(z.any());
  const body = readShape(reply, z.looseObject({ [name]: isPastTheEnd ? list.optional() : list }));
  const errors = [body.statusInfoSet].flat().filter((it) => errorSchema.safeParse(it).success);
  if (errors.length > 0) {
    const text = 'The reply has an error, so its rows may be partial';
    throw retry(message('roster_has_error', text), wordsIn(errors).join(': '));
  }
  const rows: unknown[] = body[name] ?? [];
  const hasNext = nextInLinkHeader(reply) !== undefined;
  const revision = header(reply, 'x-perm-rev');
  const next = nextPosition(position, { ids: rows.map(sourcedIdOf), total, hasNext, revision });
  if (next && total === undefined) return { rows, next, moreTasks: undefined };
  const rowsLeft = next && total ? Math.max(0, total - next.offset) : 0;
  return { rows, next, moreTasks: Math.ceil(rowsLeft / Math.max(1, rows.length)) };
}
