import {
  canonicalJson,
  message,
  naturalId,
  type Done,
  type NewRecord,
} from '@catraca/connector-kit';
import type { FeedPage } from './pages.js';
import { labelOf, type Position, type Progress } from './position.js';
import type { Entry } from './records.js';

// Anticipations and events have no id, and two may agree in every field. So a row that an earlier page
// had too may be a repeat, or its twin.

/** Not a divisor of the usual size, so that a second reading has its pages end at other rows. */
export const EVENTS_PER_SECOND_PAGE = 97;

const DOUBTFUL_EVENT = message(
  'ifood_doubtful_event',
  'An event is the same as one on an earlier page, and was counted once. ' +
    'Read its day alone to see whether there are two',
);

export type PageRecords = Required<Pick<Done, 'records' | 'rejected'>>;

export const contentOf = ({ data }: NewRecord): string => naturalId(canonicalJson(data));

/**
 * Numbers the records that share a key in the order of their content, so the order of a reply changes
 * nothing. `counts` is carried from page to page.
 */
export function numberTwins(records: NewRecord[], counts: Record<string, number>): NewRecord[] {
  return records
    .map((it) => ({ it, order: canonicalJson([(it.data as Entry).cents, it.summary?.status]) }))
    .sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order))
    .map(({ it }) => {
      const number = (counts[it.key] = (counts[it.key] ?? 0) + 1);
      return { ...it, key: `${it.key}:${number}` };
    });
}

/** Sets apart the rows that came earlier. Those beyond the page's size are surely repeats, and go. */
function withoutRepeats(
  records: NewRecord[],
  { rows, size = Infinity }: FeedPage,
  earlier: Record<string, number>,
  nameOf: (record: NewRecord) => string,
): { fresh: NewRecord[]; doubtful: NewRecord[] } {
  const unmatched = { ...earlier };
  const fresh: NewRecord[] = [];
  const repeats: NewRecord[] = [];
  for (const record of records) {
    const name = nameOf(record);
    const left = unmatched[name] ?? 0;
    unmatched[name] = left - 1;
    (left > 0 ? repeats : fresh).push(record);
  }
  return { fresh, doubtful: repeats.slice(Math.max(0, rows.length - size)) };
}

/** Adds a page's anticipations to `soFar`, each once. */
export function countAnticipations(
  { records, rejected }: PageRecords,
  page: FeedPage,
  position: Position,
  soFar: Progress,
): PageRecords {
  const earlier: Record<string, number> = {};
  for (const content of soFar.counted) earlier[content] = (earlier[content] ?? 0) + 1;
  const { fresh, doubtful } = withoutRepeats(records, page, earlier, contentOf);
  soFar.counted.push(...fresh.map(contentOf));
  const doubts = doubtful.map(({ data }) => {
    const { date } = data as Entry;
    const text =
      `An anticipation of ${date ?? 'no date'} is the same as one on an earlier page, ` +
      'and was counted once. Read that day alone to see whether there are two';
    const cause = message('ifood_doubtful_anticipation', text, { date });
    return { label: labelOf(position), cause };
  });
  return { records: numberTwins(fresh, soFar.twins), rejected: [...rejected, ...doubts] };
}

/**
 * Adds a page's events to `soFar`, each once. A doubt has the window read again in pages of another
 * size. Twins then share a page, or come on two again, which a repeat would not.
 */
export function countEvents(
  { records, rejected }: PageRecords,
  page: FeedPage,
  position: Position,
  soFar: Progress,
): PageRecords {
  const { fresh, doubtful } = withoutRepeats(records, page, soFar.twins, ({ key }) => key);
  soFar.doubts.push(...doubtful.map(({ key }) => key));
  const twice = doubtful.filter(({ key }) => position.doubts?.includes(key));
  if (page.size === EVENTS_PER_SECOND_PAGE) {
    return { records: numberTwins([...fresh, ...twice], soFar.twins), rejected };
  }
  const doubts = twice.map(() => ({ label: labelOf(position), cause: DOUBTFUL_EVENT }));
  return { records: numberTwins(fresh, soFar.twins), rejected: [...rejected, ...doubts] };
}
