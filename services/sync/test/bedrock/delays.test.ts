import connector from '../../../../packages/connectors/bedrock/src/index.js';
import { taskAfter } from '../../src/worker/task-after.js';

const profile = { connector, retry: connector.retry };

afterEach(() => jest.restoreAllMocks());

test('by default it makes 3 calls at once and 5 a second, within a token budget', () => {
  expect(connector.limits).toEqual([
    { kind: 'concurrency', limit: 3 },
    { kind: 'rolling', limit: 5, window: '1s' },
    { kind: 'rolling', limit: 200_000, window: '1m', unit: 'tokens' },
  ]);
});

/** The seconds that a task waits after each of up to nine outcomes of one kind. */
function delays(kind, random) {
  jest.spyOn(Math, 'random').mockReturnValue(random);
  const seconds = [];
  let task = { attempts: 0, throttles: 0, turn: 1, version: 1 };
  while (seconds.length < 9) {
    task = taskAfter(task, { outcome: { kind, cause: 'HTTP 500' }, isProbe: false }, profile, 0);
    if (task.state !== 'delayed') break;
    seconds.push(task.dueAt / 1000);
  }
  return seconds;
}

test('a failure waits from 1 s to 60 s, give or take 30%, and the eighth is final', () => {
  expect(delays('retry', 0)).toEqual([0.7, 1.4, 2.8, 5.6, 11.2, 22.4, 42]);
  expect(delays('retry', 1)).toEqual([1.3, 2.6, 5.2, 10.4, 20.8, 41.6, 60]);
});

test('throttling waits twice as long, up to the same 60 s, and is never final', () => {
  expect(delays('throttled', 0)).toEqual([1.4, 2.8, 5.6, 11.2, 22.4, 42, 42, 42, 42]);
  expect(delays('throttled', 1)).toEqual([2.6, 5.2, 10.4, 20.8, 41.6, 60, 60, 60, 60]);
});
