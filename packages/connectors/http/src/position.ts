import type { Message } from '@catraca/connector-kit';
import type { List } from './list.js';
import type { PageSummary } from './page-summary.js';
import type { Page } from './page.js';
import type { HttpTask, Stream } from './settings.js';

/** What tells one page's request from another's. It holds no credential. */
export interface Address {
  url: string;
  /** The JSON text of the parameters that go in the body, by their path. */
  inBody?: Record<string, string>;
}

/** A page of a list, and what earlier pages showed. Tasks store it, so new fields must be optional. */
export interface Position extends Address {
  number: number;
  itemsBefore: number;
  /** The latest total that a page has given, and the lowest. */
  total?: number;
  lowestTotal?: number;
  hasTotalChanged?: boolean;
  previousFingerprint?: string;
  previousCount?: number;
  longestCount?: number;
  /** Whether pages before the last have differed in length, so that a short one means nothing. */
  isUneven?: boolean;
  /** Why the page before looked like the last. Being under the size asked for is weak: servers cap it. */
  endSign?: 'strong' | 'weak';
  /** The cursor stays the same, and the server moves on with each call. */
  isScroll?: boolean;
  /** The hash of this page's cursor, if it is an item's field that the page before repeated. */
  tiedCursor?: string;
  /** The server has gone past such a cursor, and so past any other item that had it. */
  hasPassedTies?: boolean;
  /** How many rows this page should repeat from the end of the page before. */
  overlap?: number;
  /** The server takes only offsets at which a page begins. */
  isAligned?: boolean;
  trail?: Trail;
}

/** What shows whether rows have slid between two calls. */
export interface Trail {
  /** The page before, with hashes of its keys and of its last row. */
  behind: Address & { number: number; itemsBefore: number; fingerprint: string; lastRow?: string };
  /** Hashes of some rows that were read, with no row missed before them. */
  landmarks: string[];
  /** Set while an earlier page is read again. */
  check?: Check;
  /** This page was missing although the one before had not changed. */
  isMissing?: boolean;
  /** How often the list had shifted: in all, and since it last passed `furthest`, an item count. */
  shifts: number;
  setbacks: number;
  furthest: number;
}

export interface Check {
  /** How many pages back this is. */
  stride: number;
  /** The later page that did not line up: its first rows, and what follows it if nothing was missed. */
  ahead?: { firstRows: string[]; move: Move; holdsIfUnchanged: boolean };
}

/** A page, where it was read, and all else that decides what follows it. */
export interface FetchedPage {
  task: Pick<HttpTask, 'settings' | 'isRepeat'>;
  stream: Stream;
  list: List;
  position: Position;
  page: Page;
  summary: PageSummary;
}

/** What follows a page. */
export type Move =
  | { kind: 'read'; position: Position }
  | { kind: 'end' }
  /** Rows were left unread, and reading the list from its start may bring them. */
  | { kind: 'restart'; cause: Message }
  /** Rows were left unread. `where` is the part of the reply that shows it. */
  | { kind: 'stop'; cause: Message; where?: string };
