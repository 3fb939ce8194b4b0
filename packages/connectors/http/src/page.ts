import {
  expectSuccess,
  fail,
  isObject,
  JsonTooLarge,
  namesIn,
  notJson,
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
import { signsIn, type Sign } from './signs.js';
import { pagingOf } from './streams.js';

/** How servers refuse a page past the last, or a cursor that has expired. */
const NO_SUCH_PAGE = [400, 404, 410, 416, 422];
const GRAPHQL_RATE_LIMIT = /"(THROTTLED|RATE_LIMITED)"/;

/** One reply, whose items are parsed only as they are asked for. */
export interface Page {
  reply: Reply;
  /** Of the list, it holds only the first item and the last. */
  body: unknown;
  count: number;
  batches(): AsyncIterable<unknown[]>;
  signs: Sign[];
  /** Why there is no list. It ends the task, unless other signs show that the list had ended. */
  fault?: { kind: 'refused' | 'null' | 'absent'; error: TaskEnd };
}

const listOf = (items: unknown[]): JsonList => ({
  length: items.length,
  async *batches() {
    yield await Promise.resolve(items);
  },
});

function unreadable(reply: Reply, error: unknown): TaskEnd {
  return error instanceof JsonTooLarge ? fail(error.message) : notJson(reply);
}

function emptyPage(reply: Reply, fields: Partial<Page> = {}): Page {
  const batches = (): AsyncIterable<unknown[]> => listOf([]).batches();
  return { reply, body: undefined, count: 0, signs: [], batches, ...fields };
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
  throw retry('The reply has "errors", so its data may be partial', explanation);
}

const holdsRows = (value: unknown, depth = 0): boolean =>
  Array.isArray(value)
    ? value.some(isObject)
    : isObject(value) && depth < 4 && Object.values(value).some((it) => holdsRows(it, depth + 1));

/** A reply that holds an error, or rows somewhere else, is never taken for the end of the list. */
function pageWithNoList(settings: Settings, { items }: Stream, reply: Reply, body: unknown): Page {
  const said = wordsIn(body).join(': ');
  stopIfRateLimited(settings, said);
  const cause = items ? `The reply has no list at "${items}"` : 'The reply is not a list';
  const error = retry(cause, said || undefined);
  const found = valueAt(body, items);
  const hasFailed = Boolean(valueAt(body, 'error')) || valueAt(body, 'success') === false;
  if ((found ?? undefined) !== undefined || hasFailed || holdsRows(body)) throw error;
  const kind = found === null ? 'null' : 'absent';
  return emptyPage(reply, { body, signs: signsIn(reply, body, undefined), fault: { kind, error } });
}

/** `inBody` is what the page's body holds of the list. */
async function* batchesOf(
  reply: Reply,
  list: JsonList,
  inBody: unknown,
): AsyncGenerator<unknown[]> {
  try {
    for await (const batch of list.batches()) {
      // Paths into the list, such as `data.0.id`, need its first item back.
      const lacksFirst = Array.isArray(inBody) && inBody.length === 1 && list.length > 1;
      if (lacksFirst) inBody.unshift(batch[0]);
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
  isItem: (value: unknown) => boolean,
): Promise<Page> {
  const { envelope: body, list: split } = await splitJson(utf8Body(reply), namesIn(stream.items));
  const found = valueAt(body, stream.items);
  const isLoneItem = !pagingOf(stream) && isObject(found) && isItem(found);
  const errors = valueAt(body, 'errors');
  if (errors !== found && !(isLoneItem && found === body)) refuseErrors(settings, errors);
  if (!isLoneItem && !Array.isArray(found)) return pageWithNoList(settings, stream, reply, body);

  const list = split ?? listOf(Array.isArray(found) ? found : [found]);
  const signs = isLoneItem ? [] : signsIn(reply, body, found);
  return { reply, body, count: list.length, batches: () => batchesOf(reply, list, found), signs };
}

/** Ends the task for a reply that can be neither a page nor the end of the list. */
export async function readPage(
  settings: Settings,
  stream: Stream,
  reply: Reply,
  isItem: (value: unknown) => boolean,
): Promise<Page> {
  if (reply.status === 204) return emptyPage(reply);
  if (reply.status >= 400) stopIfRateLimited(settings, reply.body.toString('utf8', 0, 65_536));
  try {
    return await parsePage(settings, stream, expectSuccess(reply), isItem);
  } catch (error) {
    if (!(error instanceof TaskEnd)) throw unreadable(reply, error);
    if (!NO_SUCH_PAGE.includes(reply.status)) throw error;
    return emptyPage(reply, { fault: { kind: 'refused', error } });
  }
}
