import { message, type Message, type NewTask } from '@catraca/connector-kit';
import { inBrazilianOrder, type Range } from './dates.js';
import type { Feed } from './feeds.js';

/** One page of one window of a shop's feed. */
export interface Position extends Range {
  feed: Feed;
  zone: string;
  page: number;
  earlier?: Progress;
  /** The first reading of the window came short of iFood's total. */
  isSecondReading?: boolean;
  /** Set when events are read a second time: the keys of those that came on two pages in the first. */
  doubts?: string[];
}

/** The running totals of a window's pages so far. */
export interface Progress {
  /** Repeated sales count once, or they would hide as many that are missing. */
  rows: number;
  total?: number;
  lastPage?: number;
  /** Of the latest page. */
  fingerprint: string;
  /** How many rows have had each key, where rows have no id. */
  twins: Record<string, number>;
  /** The content of each anticipation, or a hash of the id of each sale, that was counted. */
  counted: string[];
  /** The keys of events that came on two pages. */
  doubts: string[];
  hasRejections?: boolean;
  /** Whether any row was dated within the window. */
  isAnswered?: boolean;
}

const feedName = (feed: Feed): Message => message('ifood_feed', `${feed}`, { feed });

/** In English, labels begin with the feed, by which the coverage report sorts failures. */
export function labelOf({ feed, from, to, page }: Position): Message {
  const [first, last] = [from, to].map(inBrazilianOrder);
  const text = `${feed} ${from} to ${to}, page ${page}`;
  return message('ifood_page', text, { name: feedName(feed), first, last, page });
}

export function labelOfRow(position: Position, row: number, id?: string): Message {
  const { feed } = position;
  if (id) return message('ifood_row_by_id', `${feed} ${id}`, { name: feedName(feed), id });
  const place = labelOf(position);
  return message('ifood_row_by_place', `${place.text}, row ${row}`, { place, row });
}

export const pageTask = (params: Position): NewTask => ({
  step: 'page',
  params,
  label: labelOf(params),
});
