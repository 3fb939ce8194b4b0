import { clock, type Attachment, type Collection, type Task } from '@catraca/connector-kit';
import type { Range } from './dates.js';
import type { Feed } from './feeds.js';

/** A window of which every row was stored. */
export interface WholeWindow extends Range {
  /** Whether any row was dated within it. An empty reply may be a fault, so it proves less. */
  isAnswered: boolean;
}

/** How far one job has read one feed of one shop. A window is a range of dates asked for at once. */
export interface Reading {
  windowsLeft: number;
  windowsWithRows: number;
  whole?: WholeWindow[];
  updatedAt: number;
}

/** By the feed, a space and the shop's id. */
export const READINGS: Collection<Reading> = { name: 'readings', scope: 'job' };

export function readingBegun({ state, account }: Task, feed: Feed, windows: number): Attachment {
  const reading = { windowsLeft: windows, windowsWithRows: 0, updatedAt: clock.now() };
  return state(READINGS).changeOnCommit(`${feed} ${account.id}`, () => reading);
}

export function windowsAdded({ state, account }: Task, feed: Feed, windows: number): Attachment {
  return state(READINGS).changeOnCommit(
    `${feed} ${account.id}`,
    (it) => it && { ...it, windowsLeft: it.windowsLeft + windows },
  );
}

export function windowRead(
  { state, account }: Task,
  feed: Feed,
  hasRows: boolean,
  window?: WholeWindow,
): Attachment {
  const advanced = ({ windowsLeft, windowsWithRows, whole = [] }: Reading): Reading => ({
    windowsLeft: windowsLeft - 1,
    windowsWithRows: windowsWithRows + Number(hasRows),
    whole: whole.concat(window ?? []),
    updatedAt: clock.now(),
  });
  return state(READINGS).changeOnCommit(`${feed} ${account.id}`, (it) => it && advanced(it));
}
