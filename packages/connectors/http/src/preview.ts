import {
  clock,
  doubtFor,
  message,
  valueAt,
  type Doubt,
  type NewRecord,
  type PagingSeen,
  type Preview,
  type PreviewContext,
  type Rows,
} from '@catraca/connector-kit';
import { fetchPage } from './fetch-page.js';
import { totalOf } from './list-end.js';
import { listUnder, valuesOf, type List } from './list.js';
import { advance } from './paging.js';
import type { FetchedPage, Move } from './position.js';
import { firstPosition } from './request.js';
import type { Secrets, Settings, Stream } from './settings.js';
import { pagingOf, streamsOf } from './streams.js';
import { Sample } from './preview-sample.js';

/** The second page shows whether the paging works. */
const PAGES_READ = 2;
const USUAL_PAGE_SIZES = [10, 15, 20, 25, 30, 50, 100, 200, 250, 500, 1000];

const UNSAVED_REFRESH_TOKEN = message(
  'unsaved_refresh_token',
  'A provider may take a refresh token only once, so none is used before it is saved. ' +
    'Save the connection first, or give an access token as secrets.token too',
);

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
