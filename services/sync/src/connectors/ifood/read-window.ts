import { naturalId } from '../../natural-id.js';
import { isObject, scalarText } from '../../records/exact-json.js';
import { done, fail, type Done, type NewRecord, type NewTask } from '../outcome.js';
import { getOfShop, type ShopTask } from './api.js';
import type { Range } from './dates.js';
import { FEEDS, type Feed } from './feeds.js';
import { readPage } from './pages.js';
import {
  anticipationRecord,
  numberTwins,
  saleRecord,
  settlementRecord,
  zoneOfSale,
  type Row,
} from './records.js';
import { windowRead } from './reports/readings.js';

const MAX_PAGES = 5000;

export interface Position extends Range {
  feed: Feed;
  zone: string;
  page: number;
  /** What the window's earlier pages came to. */
  earlier?: { rows: number; total?: number; fingerprint: string; twins: Record<string, number> };
}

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

function harvest(
  rows: unknown[],
  position: Position,
): Required<Pick<Done, 'records' | 'rejected'>> {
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
  const read = readPage(reply, { feed, page: number, shop: task.account.id });
  const { records, rejected } = harvest(read.rows, position);

  const fingerprint = naturalId(...records.map(({ key }) => key));
  if (records.length > 1 && fingerprint === earlier?.fingerprint) {
    throw fail('iFood sent the previous page again');
  }
  const soFar = {
    rows: (earlier?.rows ?? 0) + read.rows.length,
    total: read.total ?? earlier?.total,
    fingerprint,
    twins: { ...earlier?.twins },
  };
  const timeZone = number === 1 ? zoneOfSale(read.rows[0]) : undefined;
  const result = done({
    records: feed === 'anticipations' ? numberTwins(records, soFar.twins) : records,
    rejected,
    remember: timeZone && timeZone !== position.zone ? { timeZone } : {},
  });
  if (read.hasMore) {
    return { ...result, next: [pageTask({ ...position, page: number + 1, earlier: soFar })] };
  }
  return {
    ...result,
    attachments: [windowRead(task, feed, soFar.rows > 0)],
    counts: {
      windows: 1,
      emptyWindows: Number(soFar.rows === 0),
      shortWindows: Number(soFar.rows < (soFar.total ?? 0)),
    },
  };
}
