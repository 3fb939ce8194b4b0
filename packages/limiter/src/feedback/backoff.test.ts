import { backoffMs } from './backoff.js';

afterEach(() => jest.restoreAllMocks());

test.each([
  [1, 700, 1_300],
  [3, 2_800, 5_200],
  [7, 42_000, 60_000],
  [5_000, 42_000, 60_000],
])('after failure %i it waits from %i to %i ms', (attempt, shortest, longest) => {
  jest.spyOn(Math, 'random').mockReturnValueOnce(0).mockReturnValueOnce(1);
  expect([backoffMs(attempt), backoffMs(attempt)]).toEqual([shortest, longest]);
});

test('follows its options', () => {
  const options = { baseMs: 100, factor: 3, maxMs: 1_000, jitter: 0 };
  expect([1, 2, 3, 4].map((attempt) => backoffMs(attempt, options))).toEqual([
    100, 300, 900, 1_000,
  ]);
});

test('names a bad option', () => {
  expect(() => backoffMs(0)).toThrow('attempt');
  expect(() => backoffMs(1, { jitter: 30 })).toThrow('options.jitter');
});
