import { folded, wordsOf } from '@catraca/connector-kit/indexing';
import { readPages, type Database, type Page, type Session } from '@catraca/platform';
import { passes, type RecordFilter } from '../read-records.js';
import type { RecordRow } from '../record.entities.js';
import type { Place } from './cursor.js';
import { fitting, outlinesAfter, recordsAt, type Outline } from './places.js';

export const PLACE = /^(\d{1,15})\.([\w-]{1,64})$/;

const RECORDS_PER_LOOK = 500;
/** A search reads every record, so a page ends after this with what it has found. */
const LONGEST_SEARCH_MS = 500;

interface Query extends RecordFilter {
  search?: string;
  cursor?: string;
  limit: number;
}

const placeText = ({ changeNumber, id }: Place): string => `${changeNumber}.${id}`;

async function holding(
  database: Database,
  outlines: Outline[],
  words: string[],
): Promise<Outline[]> {
  if (words.length === 0) return outlines;
  const found = new Set<string>();
  for (let rest = outlines; rest.length > 0;) {
    const some = fitting(rest, rest.length);
    for (const { id, account, key, json } of await database.read((it) => recordsAt(it, some))) {
      const text = folded(`${account} ${key} ${json.replace(/[",]/g, ' ')}`);
      if (words.every((word) => text.includes(word))) found.add(id);
    }
    rest = rest.slice(some.length);
  }
  return outlines.filter(({ id }) => found.has(id));
}

/** A connection's records, the last to change first. A page may be short and still have a next. */
export async function latestRecords(
  database: Database,
  connectionId: string,
  { cursor = '', limit, search, ...filter }: Query,
): Promise<Page<RecordRow>> {
  const [, changeNumber = Number.MAX_SAFE_INTEGER, id = ''] = PLACE.exec(cursor) ?? [];
  const start = { changeNumber: Number(changeNumber), id };
  const look = (session: Session, last?: Outline): Promise<Outline[]> =>
    outlinesAfter(session, connectionId, last ?? start, RECORDS_PER_LOOK, 'DESC');
  const deadline = performance.now() + LONGEST_SEARCH_MS;
  const found: Outline[] = [];
  let reached: Place | undefined;
  for await (const outlines of readPages(database, look, RECORDS_PER_LOOK)) {
    const passing = outlines.filter((it) => passes(it, filter));
    found.push(...(await holding(database, passing, wordsOf(search))));
    if (outlines.length < RECORDS_PER_LOOK) break;
    if (found.length <= limit && performance.now() < deadline) continue;
    reached = outlines.at(-1);
    break;
  }
  const shown = fitting(found, limit);
  const last = shown.length < found.length ? shown.at(-1) : reached;
  const items = await database.read((session) => recordsAt(session, shown));
  return { items, nextCursor: last ? placeText(last) : null };
}
