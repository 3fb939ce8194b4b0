import { isolateFaults } from './isolate-faults.js';

test('the bad items are named, and the others are done once each, in order', async () => {
  const done = [];
  const work = async (items) => {
    if (items.some((item) => item % 4 === 0)) throw new RangeError('bad');
    done.push(...items);
  };
  const faults = await isolateFaults([1, 2, 3, 4, 5, 6, 7, 8, 9], work, () => true);
  expect(faults.map(({ item }) => item)).toEqual([4, 8]);
  expect(done).toEqual([1, 2, 3, 5, 6, 7, 9]);
});

test("an error that is no item's fault is thrown, with no halving", async () => {
  const work = jest.fn().mockRejectedValue(new Error('outage'));
  await expect(isolateFaults([1, 2], work, () => false)).rejects.toThrow('outage');
  expect(work).toHaveBeenCalledTimes(1);
});
