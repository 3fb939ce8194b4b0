import {
  done,
  fail,
  isObject,
  naturalId,
  scalarText,
  type Done,
  type NewRecord,
  type NewTask,
} from '@catraca/connector-kit';
import { getOfShop, type ShopTask } from './api.js';
import type { Range } from './dates.js';
import { FEEDS, type Feed } from './feeds.js';
import { readPage, type FeedPage } from './pages.js';
import {
  anticipationRecord,
  numberTwins,
  saleRecord,
  settlementRecord,
  zoneOfSale,
  type Entry,
  type Row,
} from './records.js';
import { contentOf, withoutRepeats } from './repeats.js';
import { windowRead } from './reports/readings.js';

const MAX_PAGES = 5000;

export interface Position extends Range {
  feed: Feed;
  zone: string;
  page: number;
  earlier?: Progress;
  /** The first reading of the window came short of iFood's total. */
  isSecondReading?: boolean;
}

/** What a window's pages have come to. */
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

type Harvest = Required<Pick<Done, 'records' | 'rejected'>>;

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

function harvest(rows: unknown[], position: Position): Harvest {
  const { feed, zone } = position;
  const rejected: { label: string; cause: string }[] = [];
  const records = rows.flatMap((row, index) => {
    try {
      if (!isObject(row)) throw new RangeError('It is not an object');
      return TO_RECORD[feed](row, zone);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      const id = isObject(row) && scalarText(row.id);
      const label = id ? `${feed} ${id}` : `${labelOf(position)}, row ${index + 1}`;
      rejected.push({ label, cause: error.message });
      return [];
    }
  });
  return { records, rejected };
}

/** Adds a page's anticipations to `soFar`, each once. */
function countAnticipations(
  { records, rejected }: Harvest,
  { rows, size = Infinity }: FeedPage,
  position: Position,
  soFar: Progress,
): Harvest {
  const { fresh, doubtful } = withoutRepeats(records, soFar.counted, rows.length - size);
  soFar.counted.push(...fresh.map(contentOf));
  const doubts = doubtful.map(({ data }) => ({
    label: labelOf(position),
    cause:
      `An anticipation of ${(data as Entry).date ?? 'no date'} is the same as one on an earlier page, ` +
      'and was counted once. Read that day alone to see whether there are two',
  }));
  return { records: numberTwins(fresh, soFar.twins), rejected: [...rejected, ...doubts] };
}

function countSales({ records }: Harvest, soFar: Progress): void {
  const ids = records.map(({ key }) => naturalId(key).slice(0, 10));
  const counted = [...new Set([...soFar.counted, ...ids])];
  soFar.rows -= soFar.counted.length + ids.length - counted.length;
  soFar.counted = counted;
}

/** Reads one page of one window of a shop's feed. */
export async function page(task: ShopTask, position: Position): Promise<Done> {
  const { feed, from, to, page: number, earlier } = position;
  const { datedBy } = FEEDS[feed];
  if (number > MAX_PAGES) throw fail(`The window has more than ${MAX_PAGES} pages`);
  const reply = await getOfShop(task, feed, {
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
  const found = harvest(read.rows, position);
  const hasIds = feed !== 'anticipations';

  const fingerprint = naturalId(...found.records.map((it) => (hasIds ? it.key : contentOf(it))));
  // A lone row may be a repeat or a twin, but with no last page in sight it could come for ever.
  const isSuspect = found.records.length > (read.hasMore && read.lastPage === undefined ? 0 : 1);
  if (isSuspect && fingerprint === earlier?.fingerprint) {
    throw fail('iFood sent the previous page again');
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
    // A reading that a person retried began before the failure, so it proves nothing either.
    if (position.isSecondReading && !task.isReopened) {
      throw fail(`iFood counts ${soFar.total} sales and sent ${soFar.rows}, in two readings`);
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
