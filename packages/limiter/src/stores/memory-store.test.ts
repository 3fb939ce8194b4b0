import { storeConformance } from '../../test/conformance/index.js';
import { drain, on, rolling, stopDate } from '../../test/helpers.js';
import { Limiter, MemoryStore } from '../index.js';

describe('conformance', () => storeConformance(() => new MemoryStore()));

afterEach(() => jest.restoreAllMocks());

test('idle keys are dropped, and keys that still count are not', async () => {
  const clock = stopDate();
  const store = new MemoryStore();
  const limiter = new Limiter({ store });
  await drain(limiter, on('hourly', rolling(1, '1h')));
  for (let key = 0; key < 500; key++) await drain(limiter, on(`key-${key}`, rolling(1)));
  expect(store.size).toBe(501);

  clock.now += 60_000;
  expect(await drain(limiter, on('hourly', rolling(1, '1h')))).toBe(0);
  expect(store.size).toBe(1);
});
