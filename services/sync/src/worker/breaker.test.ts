import { breakerAfter } from './breaker.js';
import { taskAfter } from './task-after.js';

const retry = { attempts: 4, baseMs: 1000, maxMs: 3000 };
const failure = { outcome: { kind: 'retry', cause: 'HTTP 500' }, calls: 1, isProbe: false };
const probe = { ...failure, isProbe: true };
const success = { outcome: { kind: 'done' }, calls: 1, isProbe: false };
const after = (...results) =>
  results.reduce((breaker, result) => breakerAfter(breaker, result, retry, 0), {
    failures: 0,
    probeAt: 0,
  });

test('only three failures in a row open the breaker', () => {
  expect(after(failure, failure, success, failure, failure).probeAt).toBe(0);
  expect(after(failure, failure, { ...success, outcome: { kind: 'throttled' } }).probeAt).toBe(0);
  expect(after(failure, failure, failure).probeAt).toBeGreaterThanOrEqual(700);
});

test('many calls failing together count once, and only failed probes lead to giving up', () => {
  const blip = Array(200).fill(failure);
  expect(after(...blip, probe, probe, probe).givesUp).toBeUndefined();
  expect(after(...blip, probe, probe, probe, probe).givesUp).toBe(true);
  expect(after(...blip, { ...success, isProbe: true })).toEqual({ failures: 0, probeAt: 0 });
});

test('retry delays double, vary by 30% and are capped; throttling spends no attempt', () => {
  const next = (attempts, result) =>
    taskAfter({ attempts, throttles: 0, turn: 1 }, result, { retry, connector: {} }, 0);
  for (const [attempts, least, most] of [
    [0, 700, 1300],
    [1, 1400, 2600],
    [2, 2100, 3000],
  ]) {
    const delays = Array.from({ length: 200 }, () => next(attempts, failure).dueAt);
    expect(Math.min(...delays)).toBeGreaterThanOrEqual(least);
    expect(Math.max(...delays)).toBeLessThanOrEqual(most);
    expect(new Set(delays).size).toBeGreaterThan(50);
  }
  expect(next(3, failure)).toMatchObject({ state: 'failed', cause: 'HTTP 500' });
  expect(next(3, { outcome: { kind: 'throttled' } })).toMatchObject({
    state: 'delayed',
    attempts: 3,
  });
});
