import {
  done,
  fail,
  isObject,
  message,
  naturalId,
  scalarText,
  type Done,
  type NewRecord,
  type NewTask,
  type Rejection,
} from '@catraca/connector-kit';
import { getOfShop } from './api.js';
import type { Range } from './dates.js';
import { FEEDS, type Feed } from './feeds.js';
import { loginOfShop } from './links/grants.js';
import { UnusableRow } from './money.js';
import { readPage, type FeedPage } from './pages.js';
import { windowRead } from './readings.js';
import {
  anticipationRecord,
  contentOf,
  numberTwins,
  saleRecord,
  settlementRecord,
  withoutRepeats,
  zoneOfSale,
  type Entry,
  type Row,
} from './records.js';
import type { ShopTask } from './settings.js';

const MAX_PAGES = 5000;
const NOT_AN_OBJECT = message('ifood_not_an_object', 'It is not an object');

export interface Position extends Range {
  feed: Feed;
  zone: string;
  page: number;
  earlier?: Progress;
  /** The first reading of the window came short of iFood's total. */
  isSecondReading?: boolean;
}

/** The running totals of a window's pages so far. */
interface Progress {
  /** Repeated sales count once, or they would hide as many that are missing. */
  rows: number;
  total?: number;
  lastPage?: number;
  /** Of the latest page. */
  fingerprint: string;
  twins: Record<string, number>;
  /** The content of each anticipation, or a hash of the id of each sale, that was counted. */
  counted: string[];
}

type PageRecords = Required<Pick<Done, 'records' | 'rejected'>>;

const TO_RECORD: Record<Feed, (row: Row, zone: string) => NewRecord> = {
  sales: saleRecord,
  settlements: settlementRecord,
  anticipations: anticipationRecord,
};

/** Labels begin with the feed, by which the coverage report sorts failures. */
const labelOf = ({ feed, from, to, page }: Position): string =>
  `${feed} ${from} to ${to}, page ${page}`;

export const pageTask = (params: Position): NewTask => ({
  step: 'page',
  params,
  label: labelOf(params),
});

function toRecords(rows: unknown[], position: Position): PageRecords {
  const { feed, zone } = position;
  const rejected: Rejection[] = [];
  const records = rows.flatMap((row, index) => {
    try {
      if (!isObject(row)) throw new UnusableRow(NOT_AN_OBJECT);
      return TO_RECORD[feed](row, zone);
    } catch (error) {
      if (!(error instanceof UnusableRow)) throw error;
      const id = isObject(row) && scalarText(row.id);
      const label = id ? `${feed} ${id}` : `${labelOf(position)}, row ${index + 1}`;
      rejected.push({ label, cause: error.said });
      return [];
    }
  });
  return { records, rejected };
}

/** Adds a page's anticipations to `soFar`, each once. */
function countAnticipations(
  { records, rejected }: PageRecords,
  { rows, size = Infinity }: FeedPage,
  position: Position,
  soFar: Progress,
): PageRecords {
  const { fresh, doubtful } = withoutRepeats(records, soFar.counted, rows.length - size);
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

function countSales({ records }: PageRecords, soFar: Progress): void {
  const ids = records.map(({ key }) => naturalId(key).slice(0, 10));
  const counted = [...new Set([...soFar.counted, ...ids])];
  soFar.rows -= soFar.counted.length + ids.length - counted.length;
  soFar.counted = counted;
}

/** Reads one page of one window of a shop's feed. */
export async function page(task: ShopTask, position: Position): Promise<Done> {
  const { feed, from, to, page: number, earlier } = position;
  const { datedBy } = FEEDS[feed];
  if (number > MAX_PAGES) {
    const text = `The window has more than ${MAX_PAGES} pages`;
    throw fail(message('ifood_too_many_pages', text, { most: MAX_PAGES }));
  }
  const reply = await getOfShop(task, await loginOfShop(task), feed, {
    [`begin${datedBy}`]: from,
    [`end${datedBy}`]: to,
    ...((feed === 'sales' || number > 1) && { page: String(number) }),
  });
  const read = readPage(reply, {
    feed,
    page: number,
    shop: task.account.id,
    lastPage: earlier?.lastPage,
  });
  const found = toRecords(read.rows, position);
  const hasIds = feed !== 'anticipations';

  const fingerprint = naturalId(...found.records.map((it) => (hasIds ? it.key : contentOf(it))));
  // A repeated one-row page may be a second, equal payment. Accept it only when the last page is
  // known, or paging might never end.
  const isSuspect = found.records.length > (read.hasMore && read.lastPage === undefined ? 0 : 1);
  if (isSuspect && fingerprint === earlier?.fingerprint) {
    throw fail(message('ifood_page_repeated', 'iFood sent the previous page again'));
  }
  const soFar = {
    rows: (earlier?.rows ?? 0) + read.rows.length,
    total: read.total ?? earlier?.total,
    lastPage: read.lastPage,
    fingerprint,
    twins: { ...earlier?.twins },
    counted: [...(earlier?.counted ?? [])],
  };
  if (feed === 'sales') countSales(found, soFar);
  const timeZone = number === 1 ? zoneOfSale(read.rows[0]) : undefined;
  const result = done({
    ...(hasIds ? { ...found, list: {} } : countAnticipations(found, read, position, soFar)),
    remember: timeZone && timeZone !== position.zone ? { timeZone } : {},
  });
  if (read.hasMore) {
    return { ...result, next: [pageTask({ ...position, page: number + 1, earlier: soFar })] };
  }
  const isShort = soFar.rows < (soFar.total ?? 0);
  // iFood's test data is known to overstate its totals.
  if (isShort && !task.settings.homologation) {
    // After a person's retry, the earlier pages are old, so the window is read once more.
    if (position.isSecondReading && !task.isReopened) {
      const { total, rows } = soFar;
      const text = `iFood counts ${total} sales and sent ${rows}, in two readings`;
      throw fail(message('ifood_sales_missing', text, { total, rows }));
    }
    const again = { ...position, page: 1, earlier: undefined, isSecondReading: true };
    return { ...result, next: [pageTask(again)] };
  }
  return {
    ...result,
    attachments: [windowRead(task, feed, soFar.rows > 0)],
    counts: {
      windows: 1,
      emptyWindows: Number(soFar.rows === 0),
      shortWindows: Number(isShort),
    },
  };
}
