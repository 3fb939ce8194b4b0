import 'reflect-metadata';
import { REVOCATION_CACHE_MS, RevocationCheck } from './revocations.js';

const KIOSKS = ['a', 'b', 'c'];
let now, revoked, findBy, check;

beforeEach(() => {
  now = 1;
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  revoked = new Set();
  findBy = jest.fn((_, __, ids) => ids.filter((id) => revoked.has(id)).map((id) => ({ id })));
  check = new RevocationCheck([{ read: async (work) => work({ findBy }) }]);
});

const askTogether = () => Promise.all(KIOSKS.map((id) => check.isRevoked(id)));

test('requests that come together share one read', async () => {
  revoked.add('b');
  expect(await askTogether()).toEqual([false, true, false]);
  expect(findBy).toHaveBeenCalledTimes(1);
});

test('tokens in use share one read, and none outlives its revocation by the cache time', async () => {
  await askTogether();
  for (const id of KIOSKS) {
    revoked = new Set([id]);
    findBy.mockClear();
    now += REVOCATION_CACHE_MS + 1;
    for (const asked of KIOSKS) expect(await check.isRevoked(asked)).toBe(asked === id);
    expect(findBy).toHaveBeenCalledTimes(1);
  }
});

test('a token that is new or long unused is not read with others', async () => {
  await askTogether();
  await check.isRevoked('new');
  now += 60_000;
  await check.isRevoked('a');
  expect(findBy.mock.calls.map((call) => call[2])).toEqual([KIOSKS, ['new'], ['a']]);
});
