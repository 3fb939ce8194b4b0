import { mustRelink } from '../api.js';
import { judge } from './verdict.js';

const running = { windowEndsAt: 100, finishedAt: null };
const reading = (windowsLeft, windowsWithRows, updatedAt = 50) => ({
  ...{ windowsLeft, windowsWithRows, updatedAt },
});
const trouble = (state, cause = 'HTTP 503') => ({ label: 'sales', state, cause });
const lost = trouble('failed', mustRelink({ text: 'it was revoked' }).outcome.cause);

test.each([
  ['read', running, reading(0, 1), [], 200],
  ['empty', running, reading(0, 0), [], 200],
  ['pending', running, undefined, [], 100],
  ['pending', running, reading(1, 0), [trouble('delayed')], 99],
  ['pending', { ...running, windowEndsAt: null }, reading(1, 1), [], 200],
  ['late', running, undefined, [], 101],
  ['late', running, reading(0, 1, 101), [], 200],
  ['failed', running, reading(1, 0), [trouble('failed')], 60],
  ['failed', running, reading(0, 1), [trouble('rejected')], 60],
  ['failed', { ...running, finishedAt: 55 }, reading(1, 1), [], 60],
  ['must_relink', running, reading(2, 0), [trouble('failed'), lost], 200],
])('%s: job %j, reading %j, troubles %j, at %d', (state, job, read, troubles, now) =>
  expect(judge(job, read, troubles, now).state).toBe(state),
);
