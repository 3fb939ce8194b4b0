import type { Quota } from '../history.js';

/** A worker sleeps through a wait as short as this window. The gateway spends it too. */
export const BRISK: Quota = {
  credential: 'dummy-brisk',
  limit: 6,
  windowMs: 2000,
  concurrency: 3,
  isScarce: true,
};

/** For this window, a task is put off. */
export const SLOW: Quota = {
  credential: 'dummy-slow',
  limit: 6,
  windowMs: 4000,
  concurrency: 4,
  isScarce: true,
};

/** Jobs and the gateway want it all through each minute, so a count that is forgotten shows at once. */
export const CALENDAR: Quota = {
  credential: 'dummy-calendar',
  limit: 5,
  windowMs: 60_000,
  isCalendar: true,
  concurrency: 3,
  isScarce: true,
};

/** The provider answers some of its calls with 429, however few they are. */
export const THROTTLED: Quota = {
  credential: 'dummy-throttled',
  limit: 8,
  windowMs: 1000,
  concurrency: 1,
};

/** For the sources that change. */
export const AMPLE: Quota = {
  credential: 'dummy-ample',
  limit: 20,
  windowMs: 1000,
  concurrency: 4,
};

export const QUOTAS = [BRISK, SLOW, CALENDAR, THROTTLED, AMPLE];
