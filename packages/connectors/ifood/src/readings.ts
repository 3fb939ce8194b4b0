import { clock, type Attachment, type Collection, type Task } from '@catraca/connector-kit';
import type { Feed } from './feeds.js';

/** How far one job has read one feed of one shop. A window is a range of dates asked for at once. */
export interface Reading {
  windowsLeft: number;
  windowsWithRows: number;
  updatedAt: number;
}

/** By the feed, a space and the shop's id. */
export const READINGS: Collection<Reading> = { name: 'readings', scope: 'job' };

export function readingBegun({ state, account }: Task, feed: Feed, windows: number): Attachment {
  const reading = { windowsLeft: windows, windowsWithRows: 0, updatedAt: clock.now() };
  return state(READINGS).changeOnCommit(`${feed} ${account.id}`, () => reading);
}

export function windowRead({ state, account }: Task, feed: Feed, hasRows: boolean): Attachment {
  const advanced = ({ windowsLeft, windowsWithRows }: Reading): Reading => ({
    windowsLeft: windowsLeft - 1,
    windowsWithRows: windowsWithRows + Number(hasRows),
    updatedAt: clock.now(),
  });
  return state(READINGS).changeOnCommit(`${feed} ${account.id}`, (it) => it && advanced(it));
}
