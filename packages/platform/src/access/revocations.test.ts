import 'reflect-metadata';
import { REVOCATION_CACHE_MS, RevocationCheck } from './revocations.js';

test('tokens in steady use share one read, and none outlives its revocation by the cache time', async () => {
  let now = 1;
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  const revoked = new Set();
  const findBy = jest.fn((_, __, ids) => ids.filter((id) => revoked.has(id)).map((id) => ({ id })));
  const check = new RevocationCheck([{ read: async (work) => work({ findBy }) }]);
  const kiosks = ['a', 'b', 'c'];
  const askAll = () => Promise.all(kiosks.map((id) => check.isRevoked(id)));
  await askAll();
  await askAll();

  revoked.add('b');
  findBy.mockClear();
  now += REVOCATION_CACHE_MS + 1;
  expect(await askAll()).toEqual([false, true, false]);
  expect(findBy).toHaveBeenCalledTimes(1);
});
