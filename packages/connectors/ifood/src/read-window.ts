import {
  done,
  fail,
  groupBy,
  isObject,
  message,
  naturalId,
  scalarText,
  type Done,
  type NewRecord,
  type Rejection,
} from '@catraca/connector-kit';
import { getOfShop } from './api.js';
import { EVENTS_PER_PAGE, FEEDS, type Feed } from './feeds.js';
import { loginOfShop } from './links/grants.js';
import { UnusableRow } from './money.js';
import { readPage, type FeedPage } from './pages.js';
import { labelOfRow, pageTask, type Position, type Progress } from './position.js';
import { windowRead } from './readings.js';
import {
  anticipationRecord,
  eventRecord,
  saleRecord,
  settlementRecord,
  zoneOfSale,
  type Entry,
  type Row,
} from './records.js';
import type { ShopTask } from './settings.js';
import {
  contentOf,
  countAnticipations,
  countEvents,
  EVENTS_PER_SECOND_PAGE,
  type PageRecords,
} from './twins.js';

const MAX_PAGES = 5000;
const NOT_AN_OBJECT = message('ifood_not_an_object', 'It is not an object');

const TO_RECORD: Record<Feed, (row: Row, zone: string) => NewRecord> = {
  sales: saleRecord,
  settlements: settlementRecord,
  anticipations: anticipationRecord,
  events: eventRecord,
};

async function fetchPage(task: ShopTask, position: Position): Promise<FeedPage> {
  const { feed, from, to, page: number, earlier, doubts } = position;
  const { datedBy, endpoint = feed } = FEEDS[feed];
  if (number > MAX_PAGES) {
    const text = `The window has more than ${MAX_PAGES} pages`;
    throw fail(message('ifood_too_many_pages', text, { most: MAX_PAGES }));
  }
  const reply = await getOfShop(task, await loginOfShop(task), endpoint, {
    [`begin${datedBy}`]: from,
    [`end${datedBy}`]: to,
    ...((feed === 'sales' || feed === 'events' || number > 1) && { page: String(number) }),
    ...(feed === 'events' && { size: String(doubts ? EVENTS_PER_SECOND_PAGE : EVENTS_PER_PAGE) }),
  });
  const shop = task.account.id;
  return readPage(reply, { feed, page: number, shop, lastPage: earlier?.lastPage });
}

function toRecords(rows: unknown[], position: Position): PageRecords {
  const rejected: Rejection[] = [];
  const records = rows.flatMap((row, index) => {
    try {
      if (!isObject(row)) throw new UnusableRow(NOT_AN_OBJECT);
      return TO_RECORD[position.feed](row, position.zone);
    } catch (error) {
      if (!(error instanceof UnusableRow)) throw error;
      const id = isObject(row) ? scalarText(row.id) : undefined;
      rejected.push({ label: labelOfRow(position, index + 1, id), cause: error.said });
      return [];
    }
  });
  return { records, rejected };
}

function progressAfter(read: FeedPage, records: NewRecord[], position: Position): Progress {
  const { feed, from, to, earlier } = position;
  const names = records.map((it) => (feed === 'anticipations' ? contentOf(it) : it.key));
  const fingerprint = naturalId(...names);
  // A repeated one-row page may be a second, equal payment. Accept it only when the last page is
  // known, or paging might never end.
  const isSuspect = records.length > (read.hasMore && read.lastPage === undefined ? 0 : 1);
  if (isSuspect && fingerprint === earlier?.fingerprint) {
    throw fail(message('ifood_page_repeated', 'iFood sent the previous page again'));
  }
  const dates = records.map(({ data }) => (data as Entry).date ?? '');
  return {
    rows: (earlier?.rows ?? 0) + read.rows.length,
    total: read.total ?? earlier?.total,
    lastPage: read.lastPage,
    fingerprint,
    twins: { ...earlier?.twins },
    counted: [...(earlier?.counted ?? [])],
    doubts: [...(earlier?.doubts ?? [])],
    hasRejections: earlier?.hasRejections,
    isAnswered: earlier?.isAnswered === true || dates.some((it) => it >= from && it <= to),
  };
}

/** Adds rows that have ids to `soFar`. The engine rejects different rows that share one. */
function countListed(
  found: PageRecords,
  _: FeedPage,
  { feed }: Position,
  soFar: Progress,
): PageRecords & Pick<Done, 'list'> {
  const alike = [...groupBy(found.records, ({ key }) => key).values()];
  soFar.hasRejections ||= alike.some((it) => it.length > 1 && new Set(it.map(contentOf)).size > 1);
  if (feed === 'sales') {
    const ids = found.records.map(({ key }) => naturalId(key).slice(0, 10));
    const counted = [...new Set([...soFar.counted, ...ids])];
    soFar.rows -= soFar.counted.length + ids.length - counted.length;
    soFar.counted = counted;
  }
  return { ...found, list: {} };
}

const COUNT: Record<Feed, typeof countListed> = {
  sales: countListed,
  settlements: countListed,
  anticipations: countAnticipations,
  events: countEvents,
};

/** What follows a window's last page: a second reading, or the note that it has been read. */
function endWindow(task: ShopTask, position: Position, soFar: Progress): Omit<Done, 'kind'> {
  const { feed, from, to } = position;
  const { total, rows, doubts, hasRejections, isAnswered = false } = soFar;
  const again = { ...position, page: 1, earlier: undefined };
  if (doubts.length > 0 && !position.doubts) return { next: [pageTask({ ...again, doubts })] };

  const isShort = rows < (total ?? 0);
  // iFood's test data is known to overstate its totals.
  if (isShort && !task.settings.homologation) {
    // After a person's retry, the earlier pages are old, so the window is read once more.
    if (position.isSecondReading && !task.isReopened) {
      const text = `iFood counts ${total} sales and sent ${rows}, in two readings`;
      throw fail(message('ifood_sales_missing', text, { total, rows }));
    }
    return { next: [pageTask({ ...again, isSecondReading: true })] };
  }
  const whole = isShort || hasRejections ? undefined : { from, to, isAnswered };
  return {
    attachments: [windowRead(task, feed, rows > 0, whole)],
    counts: { windows: 1, emptyWindows: Number(rows === 0), shortWindows: Number(isShort) },
  };
}

/** Reads one page of one window of a shop's feed. */
export async function page(task: ShopTask, position: Position): Promise<Done> {
  const read = await fetchPage(task, position);
  const found = toRecords(read.rows, position);
  const soFar = progressAfter(read, found.records, position);
  const counted = COUNT[position.feed](found, read, position, soFar);
  soFar.hasRejections ||= counted.rejected.length > 0;

  const timeZone = position.page === 1 ? zoneOfSale(read.rows[0]) : undefined;
  const following = { ...position, page: position.page + 1, earlier: soFar };
  return done({
    ...counted,
    remember: timeZone && timeZone !== position.zone ? { timeZone } : {},
    ...(read.hasMore ? { next: [pageTask(following)] } : endWindow(task, position, soFar)),
  });
}
