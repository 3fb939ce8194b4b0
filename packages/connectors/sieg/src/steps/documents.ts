import { done, fail, retry, type NewTask, type Outcome } from '@catraca/connector-kit';
import { send } from '../api/client.js';
import { xmlsOf } from '../api/replies.js';
import { PAGE_SIZE, routesOf, type Query } from '../api/routes.js';
import { fileArrivals, readArrivals } from '../archive/filing.js';
import type { DocumentType } from '../roles.js';
import { note, taskFor, type MonthTask, type Scope } from '../scope.js';

/** Room for the margin days and for late uploads, and an end to paging if `Skip` were ignored. */
const mostToRead = (expected: number): number => 2 * expected + 10 * PAGE_SIZE;

interface Cursor extends Query {
  expected: number;
  skip: number;
}

interface Wanted {
  type: DocumentType;
  key: string;
}

/** Keys from the days around the month, which SIEG's counts include and the month does not. */
export const marginName = ({ month }: Scope, { type, role }: Query): string =>
  `${month} ${type} ${role} margin`;

/** How many files a reading of the role's pages has brought, repeats included. */
export const sentName = ({ type, role }: Query): string => `${type} ${role} sent`;

/** Every reading starts at 0: SIEG promises no order, so a saved `Skip` is not a cursor. */
export function pageTask(scope: Scope, { type, role }: Query, expected: number, skip = 0): NewTask {
  const what = `${type} as ${role}, from ${skip}`;
  return taskFor(scope, 'page', what, { type, role, expected, skip });
}

export async function page(task: MonthTask, cursor: Cursor): Promise<Outcome> {
  const { scope, settings, memory } = task;
  if (cursor.skip >= mostToRead(cursor.expected)) {
    throw fail(
      `SIEG counts ${cursor.expected} documents, and still has pages after ${cursor.skip}`,
    );
  }
  const xmls = await xmlsOf(await send(task, routesOf(settings).page(scope, cursor, cursor.skip)));
  const { arrivals, rejected } = readArrivals(task, xmls);
  // Were the filter ignored, other clients' documents must not land in this company's folder.
  const own = arrivals.filter(({ isEvent, roles }) => !isEvent && roles.length > 0);
  const inMonth = own.filter(({ month }) => month === scope.month);
  const around = own.filter(({ month }) => month !== scope.month).map(({ accessKey }) => accessKey);

  const name = marginName(scope, cursor);
  const margin = around.length > 0 && [...((await memory.recall<string[]>(name)) ?? []), ...around];
  const skip = cursor.skip + xmls.length;
  const hasMore = xmls.length >= PAGE_SIZE;
  return done({
    ...(await fileArrivals(task, inMonth)),
    rejected,
    remember: {
      ...note(task, sentName(cursor), skip),
      ...(margin && { [name]: [...new Set(margin)] }),
    },
    next: hasMore ? [pageTask(scope, cursor, cursor.expected, skip)] : [],
  });
}

export function singleTask(scope: Scope, { type, key }: Wanted): NewTask {
  return {
    ...taskFor(scope, 'single', `${type} ${key}`, { type, key }),
    key: `${scope.month} ${key}`,
  };
}

/** A key that SIEG does not have stays missing, and the summary names it. */
export async function single(task: MonthTask, { type, key }: Wanted): Promise<Outcome> {
  const xmls = await xmlsOf(await send(task, routesOf(task.settings).document(type, key)));
  const { arrivals, rejected } = readArrivals(task, xmls);
  const own = arrivals.filter(({ accessKey }) => accessKey === key);
  if (own.length === 0 && arrivals.length > 0) throw retry('SIEG sent another document');
  const counts = { fetchedByKey: own.filter(({ isEvent }) => !isEvent).length };
  return done({ ...(await fileArrivals(task, own)), rejected, counts });
}
