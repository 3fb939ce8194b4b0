import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { BatchQueue } from './batch-queue.js';

/** Each batch runs until the test ends it. */
function heldQueue(options = {}) {
  const batches = [];
  const queue = new BatchQueue({
    capacity: 3,
    work: (items) => new Promise((end) => batches.push({ items, end })),
    ...options,
  });
  const after = async (action) => {
    action();
    await nextTurn();
    return batches.map(({ items }) => items.join(''));
  };
  const add = (items) => after(() => [...items].forEach((item) => queue.add(item)));
  return { queue, batches, after, add };
}

test('what arrives during a batch makes the next ones, in order and within the capacity', async () => {
  const { queue, batches, after, add } = heldQueue();
  expect(await add('ab')).toEqual(['ab']);
  await add('cd');
  expect(await add('ef')).toEqual(['ab']);
  expect(queue).toMatchObject({ length: 6, oldest: 'a' });
  expect(await after(batches[0].end)).toEqual(['ab', 'cde']);
  expect(await after(batches[1].end)).toEqual(['ab', 'cde', 'f']);
  await after(batches[2].end);
  expect(queue).toMatchObject({ length: 0, oldest: undefined });
  expect((await add('g')).at(-1)).toBe('g');
});

test('an item that is larger than the capacity goes alone', async () => {
  const { batches, after, add } = heldQueue({ sizeOf: Number });
  expect(await add('912')).toEqual(['9']);
  expect(await after(batches[0].end)).toEqual(['9', '12']);
});

test('each item gets its own result, and one that spoils its batch fails alone', async () => {
  const onEmpty = jest.fn();
  const queue = new BatchQueue({
    work: async (items) => items.map((item) => item.toUpperCase()),
    isFaultOfAnItem: (error) => error instanceof TypeError,
    onEmpty,
  });
  const outcomes = await Promise.allSettled(['a', null, 'c'].map((item) => queue.add(item)));
  expect(outcomes.map(({ value, reason }) => value ?? reason.name)).toEqual([
    'A',
    'TypeError',
    'C',
  ]);
  await nextTurn();
  expect(onEmpty).toHaveBeenCalledTimes(1);
});

test('any other error fails the whole batch, and the queue goes on', async () => {
  const work = jest.fn().mockRejectedValueOnce(new Error('outage')).mockResolvedValue(['done']);
  const queue = new BatchQueue({ work, capacity: 2 });
  const outcomes = await Promise.allSettled([1, 2, 3].map((item) => queue.add(item)));
  expect(outcomes.map(({ value, reason }) => value ?? reason.message)).toEqual([
    'outage',
    'outage',
    'done',
  ]);
});

describe('a queue that gathers', () => {
  async function afterTwo(gatherMs) {
    const batches = [];
    const queue = new BatchQueue({ work: async (batch) => void batches.push(batch), gatherMs });
    await Promise.all([queue.add('a'), queue.add('b')]);
    return { queue, batches };
  }

  test('starts the next batch as soon as enough items have come', async () => {
    const { queue, batches } = await afterTwo((size) => (size === 2 ? 3_600_000 : 0));
    const first = queue.add('c');
    await sleep(20);
    expect([batches.length, queue.length, queue.oldest]).toEqual([1, 1, 'c']);
    await Promise.all([first, queue.add('d'), queue.add('e')]);
    expect(batches[1]).toEqual(['c', 'd', 'e']);
  });

  test('does not wait while the next batch is full already', async () => {
    const gatherMs = jest.fn().mockReturnValueOnce(3_600_000);
    const queue = new BatchQueue({ work: async (it) => it, capacity: 2, gatherMs });
    const [a, , , d] = [...'abcd'].map((it) => queue.add(it));
    expect([await a, await d]).toEqual(['a', 'd']);
  });

  test('starts it with fewer once the time is up', async () => {
    const { queue, batches } = await afterTwo(() => 5);
    await queue.add('c');
    expect(batches[1]).toEqual(['c']);
  });
});
