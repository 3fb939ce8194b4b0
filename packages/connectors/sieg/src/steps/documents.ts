import { done, fail, message, retry, type NewTask, type Outcome } from '@catraca/connector-kit';
import { send } from '../api/client.js';
import { xmlsOf } from '../api/replies.js';
import { documentCall, PAGE_SIZE, pageCall, type Query } from '../api/routes.js';
import { storeFetched, readFetched } from '../archive/filing.js';
import type { DocumentType } from '../roles.js';
import { note, taskFor, type MonthTask, type Scope } from '../scope.js';

/** Allows for the days around the month and for late uploads, yet ends paging if SIEG ignores `Skip`. */
const mostToRead = (expected: number): number => 2 * expected + 10 * PAGE_SIZE;

interface Cursor extends Query {
  expected: number;
  skip: number;
}

interface DocumentParams {
  type: DocumentType;
  key: string;
}

/** Keys from the days around the month, which SIEG's counts include and the month does not. */
export const marginName = ({ month }: Scope, { type, role }: Query): string =>
  `${month} ${type} ${role} margin`;

/** How many files a pass over the role's pages has brought, repeats included. */
export const sentName = ({ type, role }: Query): string => `${type} ${role} sent`;

/** Every pass starts at 0: SIEG promises no order, so an earlier pass cannot be resumed. */
export function pageTask(scope: Scope, { type, role }: Query, expected: number, skip = 0): NewTask {
  const what = message('sieg_task_page', `${type} as ${role}, from ${skip}`, { type, role, skip });
  return taskFor(scope, 'page', what, { type, role, expected, skip });
}

export async function page(task: MonthTask, cursor: Cursor): Promise<Outcome> {
  const { scope, memory } = task;
  if (cursor.skip >= mostToRead(cursor.expected)) {
    const { expected, skip } = cursor;
    const text = `SIEG counts ${expected} documents, and still has pages after ${skip}`;
    throw fail(message('sieg_pages_never_end', text, { expected, skip }));
  }
  const xmls = await xmlsOf(await send(task, pageCall(task, cursor, cursor.skip)));
  const { fetched, rejected } = readFetched(task, xmls);
  // Even if SIEG ignores the filter, other clients' documents must not land in this company's folder.
  const own = fetched.filter(({ isEvent, roles }) => !isEvent && roles.length > 0);
  const inMonth = own.filter(({ month }) => month === scope.month);
  const around = own.filter(({ month }) => month !== scope.month).map(({ accessKey }) => accessKey);

  const name = marginName(scope, cursor);
  const margin = around.length > 0 && [...((await memory.recall<string[]>(name)) ?? []), ...around];
  const skip = cursor.skip + xmls.length;
  const hasMore = xmls.length >= PAGE_SIZE;
  return done({
    ...(await storeFetched(task, inMonth)),
    rejected,
    remember: {
      ...note(task, sentName(cursor), skip),
      ...(margin && { [name]: [...new Set(margin)] }),
    },
    next: hasMore ? [pageTask(scope, cursor, cursor.expected, skip)] : [],
  });
}

export function singleTask(scope: Scope, { type, key }: DocumentParams): NewTask {
  const what = message('sieg_task_single', `${type} ${key}`, { type, key });
  return {
    ...taskFor(scope, 'single', what, { type, key }),
    key: `${scope.month} ${key}`,
  };
}

/** A key that SIEG does not have stays missing, and the summary names it. */
export async function single(task: MonthTask, { type, key }: DocumentParams): Promise<Outcome> {
  const xmls = await xmlsOf(await send(task, documentCall(task, type, key)));
  const { fetched, rejected } = readFetched(task, xmls);
  const own = fetched.filter(({ accessKey }) => accessKey === key);
  if (own.length === 0 && fetched.length > 0)
    throw retry(message('sieg_other_document', 'SIEG sent another document'));
  const counts = { fetchedByKey: own.filter(({ isEvent }) => !isEvent).length };
  return done({ ...(await storeFetched(task, own)), rejected, counts });
}
