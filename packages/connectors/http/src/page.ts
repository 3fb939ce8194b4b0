import {
  expectSuccess,
  fail,
  isObject,
  JsonTooLarge,
  message,
  namesIn,
  notJson,
  readJson,
  retry,
  splitJson,
  TaskEnd,
  utf8Body,
  valueAt,
  wordsIn,
  type JsonList,
  type Reply,
} from '@catraca/connector-kit';
import type { Settings, Stream } from './settings.js';
import { pagingFieldsIn, type PagingField } from './paging-fields.js';
import { pagingOf } from './streams.js';

/** How servers refuse a page past the last, or a cursor that has expired. */
const NO_SUCH_PAGE = [400, 404, 410, 416, 422];
const GRAPHQL_RATE_LIMIT = /"(THROTTLED|RATE_LIMITED)"/;
/** A larger reply is parsed a batch at a time, to bound memory and not to stall the process. */
const PARSED_AT_ONCE_BYTES = 64 * 1024;

type KeyReader = (item: unknown) => string | undefined;

export interface Page {
  reply: Reply;
  /** Of a large reply's list, it holds only the first item and the last. */
  body: unknown;
  count: number;
  batches: unknown[][] | AsyncIterable<unknown[]>;
  pagingFields: PagingField[];
  /** Why there is no list. It ends the task, unless the paging shows that the list had ended. */
  fault?: { kind: 'refused' | 'null' | 'absent'; error: TaskEnd };
}

function unreadable(reply: Reply, error: unknown): TaskEnd {
  return error instanceof JsonTooLarge ? fail(error.message) : notJson(reply);
}

function emptyPage(reply: Reply, fault?: Page['fault'], body?: unknown): Page {
  const pagingFields = body === undefined ? [] : pagingFieldsIn(reply, body, undefined);
  return { reply, body, count: 0, batches: [[]], pagingFields, fault };
}

function stopIfRateLimited({ rateLimitText }: Settings, text: string): void {
  if (rateLimitText && text.toLowerCase().includes(rateLimitText.toLowerCase())) {
    throw new TaskEnd({ kind: 'throttled' });
  }
}

/** Data that comes beside `errors` may have holes, which would replace good values. */
function refuseErrors(settings: Settings, errors: unknown): void {
  if (!Array.isArray(errors) || errors.length === 0) return;
  const text = JSON.stringify(errors);
  stopIfRateLimited(settings, text);
  if (GRAPHQL_RATE_LIMIT.test(text)) throw new TaskEnd({ kind: 'throttled' });
  const explanation = [...new Set(wordsIn(errors))].join(': ') || text;
  throw retry(
    message('reply_has_errors', 'The reply has "errors", so its data may be partial'),
    explanation,
  );
}

const holdsRows = (value: unknown, depth = 0): boolean =>
  Array.isArray(value)
    ? value.some(isObject)
    : isObject(value) && depth < 4 && Object.values(value).some((it) => holdsRows(it, depth + 1));

/** A reply that holds an error, or rows somewhere else, is never taken for the end of the list. */
function pageWithNoList(settings: Settings, { items }: Stream, reply: Reply, body: unknown): Page {
  const said = wordsIn(body).join(': ');
  stopIfRateLimited(settings, said);
  const cause = items
    ? message('no_list_at', `The reply has no list at "${items}"`, { path: items })
    : message('reply_not_a_list', 'The reply is not a list');
  const error = retry(cause, said || undefined);
  const found = valueAt(body, items);
  const hasFailed = Boolean(valueAt(body, 'error')) || valueAt(body, 'success') === false;
  if ((found ?? undefined) !== undefined || hasFailed || holdsRows(body)) throw error;
  return emptyPage(reply, { kind: found === null ? 'null' : 'absent', error }, body);
}

/** `inBody` is what the page's body holds of the list. */
async function* batchesOf(
  reply: Reply,
  list: JsonList,
  inBody: unknown[],
): AsyncGenerator<unknown[]> {
  try {
    for await (const batch of list.batches()) {
      // Paths into the list, such as `data.0.id`, need its first item back.
      if (inBody.length === 1 && list.length > 1) inBody.unshift(batch[0]);
      yield batch;
    }
  } catch (error) {
    throw unreadable(reply, error);
  }
}

async function parsePage(
  settings: Settings,
  stream: Stream,
  reply: Reply,
  keyOf: KeyReader,
): Promise<Page> {
  const { envelope: body, list } =
    reply.body.length <= PARSED_AT_ONCE_BYTES
      ? { envelope: readJson(reply) }
      : await splitJson(utf8Body(reply), namesIn(stream.items));
  const found = valueAt(body, stream.items);
  const isLoneItem = !pagingOf(stream) && isObject(found) && keyOf(found) !== undefined;
  const errors = valueAt(body, 'errors');
  if (errors !== found && !(isLoneItem && found === body)) refuseErrors(settings, errors);
  if (isLoneItem) return { reply, body, count: 1, batches: [[found]], pagingFields: [] };
  if (!Array.isArray(found)) return pageWithNoList(settings, stream, reply, body);

  const batches = list ? batchesOf(reply, list, found) : [found];
  const pagingFields = pagingFieldsIn(reply, body, found);
  return { reply, body, count: (list ?? found).length, batches, pagingFields };
}

/** Ends the task for a reply that can be neither a page nor the end of the list. */
export async function readPage(
  settings: Settings,
  stream: Stream,
  reply: Reply,
  keyOf: KeyReader,
): Promise<Page> {
  if (reply.status === 204) return emptyPage(reply);
  if (reply.status >= 400) stopIfRateLimited(settings, reply.body.toString('utf8', 0, 65_536));
  try {
    return await parsePage(settings, stream, expectSuccess(reply), keyOf);
  } catch (error) {
    if (!(error instanceof TaskEnd)) throw unreadable(reply, error);
    if (!NO_SUCH_PAGE.includes(reply.status)) throw error;
    return emptyPage(reply, { kind: 'refused', error });
  }
}
