import {
  canonicalJson,
  clock,
  doubtFor,
  message,
  naturalId,
  scalarText,
  toMessage,
  valueAt,
  type Doubt,
  type NewRecord,
  type PagingSeen,
  type Preview,
  type PreviewContext,
  type Rejection,
  type Rows,
} from '@catraca/connector-kit';
import { fetchPage } from './fetch-page.js';
import { totalOf } from './list-end.js';
import { listUnder, valuesOf, type List } from './list.js';
import { advance } from './paging.js';
import type { FetchedPage, Move } from './position.js';
import { firstPosition } from './request.js';
import type { Secrets, Settings, Stream } from './settings.js';
import { pagingOf, quotedKey, streamsOf } from './streams.js';

const RECORDS_SHOWN = 5;
const RECORDS_COMPARED = 5000;
const MAX_SHOWN_LENGTH = 20_000;
/** The second page shows whether the paging works. */
const PAGES_READ = 2;
const USUAL_PAGE_SIZES = [10, 15, 20, 25, 30, 50, 100, 200, 250, 500, 1000];

const UNSAVED_REFRESH_TOKEN = message(
  'unsaved_refresh_token',
  'A provider may take a refresh token only once, so none is used before it is saved. ' +
    'Save the connection first, or give an access token as secrets.token too',
);

/** What a preview keeps of a stream's rows. */
class Sample {
  readonly records: NewRecord[] = [];
  private readonly contents = new Map<string, string>();
  private rejection: Rejection | undefined;
  private sharedKey: string | undefined;
  private hasWatermarkField = false;

  constructor(private readonly stream: Stream) {}

  add({ records = [], rejected = [] }: Rows): void {
    this.rejection ??= rejected[0];
    for (const { kind, key, data } of records) {
      if (this.contents.size === RECORDS_COMPARED) return;
      try {
        this.note({ kind, key, data }, canonicalJson(data));
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        this.rejection ??= { label: `${kind} ${key}`, cause: error.message };
      }
    }
  }

  get shown(): NewRecord[] {
    return this.records.map((it) =>
      canonicalJson(it.data).length > MAX_SHOWN_LENGTH ? { ...it, data: null } : it,
    );
  }

  *doubts(): Generator<Doubt> {
    const { rejection, sharedKey: key, stream } = this;
    if (rejection) {
      const [label, cause] = [toMessage(rejection.label), toMessage(rejection.cause)];
      const text = `Not every item can be used. ${label.text}: ${cause.text}`;
      yield { reason: 'rejected', message: message('item_unusable', text, { label, cause }) };
    }
    if (key !== undefined) {
      const paths = quotedKey(stream);
      const text = `Different items have the key "${key}" at ${paths.join(' and ')}`;
      yield {
        reason: 'shared_key',
        message: message('key_shared', text, { key, paths }),
        where: key,
      };
    }
    if (stream.watermark && this.records.length > 0 && !this.hasWatermarkField) {
      const where = stream.watermark.field;
      const text = `No item has "${where}", so every run would read everything`;
      yield { reason: 'no_watermark', message: message('no_watermark', text, { where }), where };
    }
  }

  private note(record: NewRecord, json: string): void {
    const { key, data } = record;
    const [before, content] = [this.contents.get(key), naturalId(json)];
    if (before === undefined && this.records.length < RECORDS_SHOWN) this.records.push(record);
    if (before !== undefined && before !== content) this.sharedKey ??= key;
    this.contents.set(key, content);
    const field = this.stream.watermark?.field ?? '';
    this.hasWatermarkField ||= scalarText(valueAt(data, field)) !== undefined;
  }
}

type Previewer = PreviewContext<Settings, Secrets>;

/** What would not stop a job, as the reply shows nothing amiss, yet is often a mistake. */
function likelyMistake({ stream, page }: FetchedPage): Doubt | undefined {
  if (page.count === 0)
    return { reason: 'empty', message: message('list_empty', 'The list is empty') };
  const paging = pagingOf(stream);
  if (!USUAL_PAGE_SIZES.includes(page.count) && page.count !== paging?.size) return undefined;
  if (page.count === totalOf(paging, page)) return undefined;
  if (!stream.paging) {
    const where = String(page.count);
    const text = `The reply has exactly ${where} items, as a first page might, and no paging is set`;
    return { reason: 'round_count', message: message('round_count', text, { where }), where };
  }
  const where = paging && 'next' in paging ? paging.next : undefined;
  if (where === undefined || valueAt(page.body, where) !== undefined) return undefined;
  const text = `The reply looks like a full page, and has nothing at "${where}"`;
  return { reason: 'pointer_not_found', message: message('no_pointer', text, { where }), where };
}

async function readStream(
  caller: Previewer,
  stream: Stream,
  list: List,
  sample: Sample,
): Promise<{ seen: PagingSeen; doubt: Doubt | undefined }> {
  const collect = (rows: Rows): Promise<void> => Promise.resolve(sample.add(rows));
  const job = { id: '', isScheduled: false, createdAt: clock.now() };
  const task = { ...caller, job, collect, isRepeat: false };
  const pages: FetchedPage[] = [];
  let move: Move = { kind: 'end' };
  let doubt: Doubt | undefined;
  try {
    move = { kind: 'read', position: firstPosition(stream, valuesOf(task, list)) };
    while (move.kind === 'read' && move.position.number <= PAGES_READ) {
      const fetched = await fetchPage(task, stream, { list }, move.position);
      if (!fetched.page.fault) pages.push(fetched);
      move = advance(fetched);
    }
  } catch (error) {
    doubt = doubtFor(error);
  }

  const [first] = pages;
  if (move.kind === 'stop') doubt = { reason: 'unread', message: move.cause, where: move.where };
  else if (move.kind === 'end' && first && pages.length === 1) doubt = likelyMistake(first);
  const seen = {
    stream: stream.name,
    kind: stream.paging?.kind ?? 'none',
    pages: pages.map(({ page }) => page.count),
    total: (first && totalOf(pagingOf(stream), first.page)) ?? null,
    hasNextPage: move.kind === 'read' && !doubt,
    signs: first?.page.pagingFields ?? [],
  };
  return { seen, doubt };
}

function firstListOf(stream: Stream, parents: NewRecord[] = []): List | undefined {
  if (!stream.parent) return { stream: stream.name };
  const lists = parents.map(({ key, data }) => listUnder(stream, key, data));
  return lists.find((it) => typeof it !== 'string');
}

/** Reads the first pages of each stream as a job would, a child's for the first parent. */
async function readFirstPages(caller: Previewer): Promise<Preview> {
  const preview: Required<Preview> = { records: [], paging: [], doubts: [] };
  const samples = new Map<string | undefined, Sample>();
  for (const stream of streamsOf(caller.settings)) {
    const { name, parent } = stream;
    const list = firstListOf(stream, samples.get(parent)?.records);
    if (!list) {
      const text = `No record of "${parent}" was read that it could be tried with`;
      const said = message('no_parent_record', text, { parent });
      preview.doubts.push({ stream: name, reason: 'no_parent', message: said, where: parent });
      continue;
    }
    const sample = new Sample(stream);
    samples.set(name, sample);
    const { seen, doubt } = await readStream(caller, stream, list, sample);
    preview.records.push(...sample.shown);
    preview.paging.push(seen);
    for (const it of [doubt, ...sample.doubts()])
      if (it) preview.doubts.push({ stream: name, ...it });
  }
  return preview;
}

export async function preview(context: Previewer): Promise<Preview> {
  const { settings, secrets } = context;
  const login = secrets.refreshToken ? context.savedLogin('refreshToken') : context.login;
  if (login) return readFirstPages({ ...context, login });
  if (secrets.token)
    return readFirstPages({ ...context, settings: { ...settings, auth: { kind: 'bearer' } } });
  return { records: [], doubts: [{ reason: 'refresh_token', message: UNSAVED_REFRESH_TOKEN }] };
}
