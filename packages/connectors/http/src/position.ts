import type { Place } from './request.js';

/** Where a reading of a list stands. It is stored with each task, so later fields are all optional. */
export interface Position extends Place {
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
  /** The print of this page's cursor, if it is a field that items of the page before shared. */
  tiedCursor?: string;
  /** The server has gone past such a cursor, and so past any other item that had it. */
  hasPassedTies?: boolean;
  /** How many of the rows of the page before this one should begin with. */
  overlap?: number;
  /** The server takes only offsets at which a page begins. */
  isAligned?: boolean;
  trail?: Trail;
}

/** What shows whether rows have slid between two calls. */
export interface Trail {
  /** The page before, and how it read. */
  behind: Place & { number: number; itemsBefore: number; fingerprint: string; lastRow?: string };
  /** Prints of some rows up to which no row has been missed. */
  landmarks: string[];
  /** Set while an earlier page is read again. */
  check?: Check;
  /** This page was missing although the one before had not changed. */
  isMissing?: boolean;
  /** How often the list had shifted: in all, and since the reading last got further than `furthest`. */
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

export type Move =
  | { kind: 'read'; position: Position }
  | { kind: 'end' }
  /** Rows were left unread, and reading the list from its start may bring them. */
  | { kind: 'restart'; cause: string }
  /** Rows were left unread. `where` is the part of the reply that shows it. */
  | { kind: 'stop'; cause: string; where?: string };
