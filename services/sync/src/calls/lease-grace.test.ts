import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { clock, openDatabase } from '@catraca/platform';
import { Vault } from '../connections/vault.js';
import { CreateSyncTables } from '../migrations/create-sync-tables.js';
import { ANSWER_EVERY_MS, LeaseGrace } from './lease-grace.js';
import { LoginRow, Logins } from './logins.js';

const LEASE_MS = 60_000;
const platform = { settings: { leaseMs: LEASE_MS }, deriveKey: () => Buffer.alloc(32) };
let now, grace;

beforeEach(() => {
  now = Date.UTC(2026, 2, 1);
  jest.spyOn(clock, 'now').mockImplementation(() => now);
  grace = new LeaseGrace(platform);
  grace.noteAnswer();
});
afterEach(() => jest.restoreAllMocks());

function answerFor(ms) {
  for (const end = now + ms; now < end; now += ANSWER_EVERY_MS) grace.noteAnswer();
}

test('a lease is lost as it ends, in a new process and after a short silence too', () => {
  expect(new LeaseGrace(platform).cutoff()).toBe(now);
  now += LEASE_MS / 3;
  answerFor(1000);
  expect(grace.cutoff()).toBe(now);
});

test.each([0.5, 1, 100])(
  'after a silence of %d leases, holders get a whole lease from the first answer',
  (leases) => {
    now += leases * LEASE_MS;
    expect(grace.cutoff()).toBe(0);
    answerFor(LEASE_MS - ANSWER_EVERY_MS);
    expect(grace.cutoff()).toBe(0);
    answerFor(ANSWER_EVERY_MS);
    expect(grace.cutoff()).toBe(now);
  },
);

describe('a login that another replica began before an outage', () => {
  let folder, database, finish, first;
  const recipe = (perform) => ({ name: 'token', perform });
  const grant = (value) => ({ value, renewAt: now + 10 * LEASE_MS });
  const replica = () => new Logins(platform, database, new Vault(platform), grace).forTask('c');

  beforeEach(async () => {
    folder = mkdtempSync(join(tmpdir(), 'catraca-logins-'));
    const schema = { name: 'sync', entities: [LoginRow], migrations: [CreateSyncTables] };
    database = await openDatabase({ dataDir: folder }, schema);
    await new Promise((began) => {
      first = replica()(recipe(() => new Promise((resolve) => began((finish = resolve)))));
    });
    now += 2 * LEASE_MS;
  });
  afterEach(async () => {
    await first.catch(() => undefined);
    await database.close();
    rmSync(folder, { recursive: true });
  });

  test('is not made again with the refresh token that it spent', async () => {
    answerFor(1000);
    const perform = jest.fn(async () => grant('second'));
    const second = replica()(recipe(perform));
    finish(grant('first'));
    expect(await Promise.all([first, second])).toEqual(['first', 'first']);
    expect(perform).not.toHaveBeenCalled();
  });

  test('is taken over once the grace has passed', async () => {
    answerFor(LEASE_MS);
    expect(await replica()(recipe(async () => grant('second')))).toBe('second');
    finish(grant('first'));
    await expect(first).rejects.toMatchObject({ outcome: { kind: 'wait' } });
  });
});
