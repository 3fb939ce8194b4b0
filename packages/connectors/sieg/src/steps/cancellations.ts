import { hash } from 'node:crypto';
import { done, fail, message, type NewTask, type Outcome } from '@catraca/connector-kit';
import { send } from '../api/client.js';
import { xmlsOf } from '../api/replies.js';
import { eventsCall, PAGE_SIZE, type EventQuery } from '../api/routes.js';
import { storeFetched, readFetched } from '../archive/filing.js';
import { CANCELLATION, CANCELLATION_BY_REPLACEMENT } from '../fiscal/fiscal-file.js';
import { ROLES, TYPES } from '../roles.js';
import { note, recallNote, taskFor, type MonthTask, type Scope } from '../scope.js';

const EVENT_TYPES = { NFe: [CANCELLATION, CANCELLATION_BY_REPLACEMENT], CTe: [CANCELLATION] };
const MAX_EVENTS = 10_000;
const MAX_PASSES = 10;

const QUERIES: EventQuery[] = TYPES.flatMap((type) =>
  ROLES[type].flatMap((role) => EVENT_TYPES[type].map((eventType) => ({ type, role, eventType }))),
);

const damagedName = ({ type, role, eventType }: EventQuery): string =>
  `${type} ${role} ${eventType} damaged`;

interface Cursor extends EventQuery {
  skip: number;
  pass: number;
  /** Fingerprints of the events met so far, in any pass. */
  seen: string[];
}

function pageTask(scope: Scope, cursor: Cursor): NewTask {
  const { type, role } = cursor;
  const what = message('sieg_task_cancellations', `${type} cancellations as ${role}`, {
    type,
    role,
  });
  return taskFor(scope, 'cancellations', what, cursor);
}

/** Asked whatever the report says, because a cancellation can come before its document. */
export function cancellationTasks(scope: Scope): NewTask[] {
  return QUERIES.map((query) => pageTask(scope, { ...query, skip: 0, pass: 1, seen: [] }));
}

/** How many queries brought an unreadable item, which may have been a cancellation. */
export async function damagedQueries(task: MonthTask): Promise<number> {
  const notes = await Promise.all(QUERIES.map((query) => recallNote(task, damagedName(query))));
  return notes.filter(Boolean).length;
}

/** Starts again if SIEG sent more events than there are different ones: repeats may hide a gap. */
function nextCursor(cursor: Cursor, xmls: Buffer[]): Cursor | undefined {
  const prints = xmls.map((xml) => hash('sha256', xml, 'base64url').slice(0, 12));
  const seen = [...new Set([...cursor.seen, ...prints])];
  const skip = cursor.skip + xmls.length;
  if (xmls.length >= PAGE_SIZE) return { ...cursor, seen, skip };
  const hasGap = cursor.skip > 0 && seen.length < skip;
  return hasGap ? { ...cursor, seen, skip: 0, pass: cursor.pass + 1 } : undefined;
}

export async function cancellations(task: MonthTask, cursor: Cursor): Promise<Outcome> {
  if (cursor.skip > MAX_EVENTS) {
    throw fail(message('sieg_many_events', 'SIEG sends over 10,000 cancellations for one query'));
  }
  if (cursor.pass > MAX_PASSES) {
    throw fail(message('sieg_pages_overlap', "SIEG's pages of cancellations keep overlapping"));
  }
  const xmls = await xmlsOf(await send(task, eventsCall(task, cursor, cursor.skip)));
  const { fetched, rejected } = readFetched(task, xmls);
  const events = fetched.filter(({ isEvent }) => isEvent);
  const next = nextCursor(cursor, xmls);
  return done({
    ...(await storeFetched(task, events)),
    rejected,
    remember: rejected.length > 0 ? note(task, damagedName(cursor), true) : undefined,
    next: next && [pageTask(task.scope, next)],
  });
}
