import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { storeConformance } from '../../test/conformance/index.js';
import { calendar, drain, NOON, on, rolling } from '../../test/helpers.js';
import { stopDate, TablePersistence } from '../../test/helpers.js';
import { DurableStore, FilePersistence, Limiter } from '../index.js';

describe('conformance', () => storeConformance(() => new DurableStore(new TablePersistence())));

describe('durability', () => {
  const hourly = on('api', calendar(10, 'hour'));
  const start = (persistence) =>
    new Limiter({ store: new DurableStore(persistence), leaseMs: 600_000, storeTimeoutMs: 60_000 });
  let clock, table, folder;

  beforeEach(async () => {
    clock = stopDate();
    table = new TablePersistence();
    folder = await mkdtemp(join(tmpdir(), 'limiter-durable-'));
  });
  afterEach(async () => {
    jest.restoreAllMocks();
    await rm(folder, { recursive: true });
  });

  test.each([
    ['a table', () => table],
    ['files', () => new FilePersistence(join(folder, 'new'))],
  ])("a restart on %s keeps the hour's count, calls in flight and blocks", async (_, open) => {
    const crashed = start(open());
    await drain(crashed, hourly, { most: 6 });
    await crashed.block('other/key', NOON + 1_800_000);
    await crashed.acquire(hourly);

    clock.now += 600_000;
    const restarted = start(open());
    expect(await drain(restarted, hourly)).toBe(3);
    expect(await restarted.tryAcquire(on('other/key'))).toMatchObject({ reason: 'blocked' });
    clock.now = NOON + 3_600_000;
    expect(await drain(restarted, hourly)).toBe(10);
  });

  test('restored state counts as spent until its window has passed, through restarts', async () => {
    await DurableStore.markLost(table);
    const daily = on('other', rolling(10, '1d'));
    const refusal = { reason: 'state-lost', retryAt: NOON + 3_600_000 };
    expect(await start(table).tryAcquire(hourly)).toMatchObject(refusal);
    expect((await start(table).status(hourly)).refusal).toMatchObject(refusal);

    clock.now = NOON + 3_600_000;
    const limiter = start(table);
    expect(await drain(limiter, hourly)).toBe(10);
    expect(await limiter.tryAcquire(daily)).toMatchObject({ reason: 'state-lost' });
    await limiter.liftLossWait();
    expect(await drain(limiter, daily, { most: 4 })).toBe(4);
    expect(await drain(start(table), daily)).toBe(6);
  });

  test('grants nothing that it could not save, and goes on when saving works again', async () => {
    const limiter = start(table);
    jest.spyOn(table, 'save').mockRejectedValueOnce(new Error('disk full'));
    expect(await limiter.tryAcquire(hourly)).toMatchObject({ reason: 'store-unavailable' });
    await (await limiter.acquire(hourly)).release();
    expect(await drain(start(table), hourly)).toBe(9);
  });

  test('a refusal writes nothing', async () => {
    const limiter = start(table);
    await drain(limiter, hourly);
    const save = jest.spyOn(table, 'save');
    expect(await drain(limiter, hourly)).toBe(0);
    expect(save).not.toHaveBeenCalled();
  });

  test('idle keys leave no files behind', async () => {
    const limiter = start(new FilePersistence(folder));
    for (const limit of [on('a', rolling(1)), on('b', rolling(1)), hourly]) {
      await drain(limiter, limit, { most: 1 });
    }
    expect(await readdir(folder)).toHaveLength(3);
    clock.now += 61_000;
    await limiter.status(hourly);
    expect(await readdir(folder)).toHaveLength(1);
  });

  test('a million a day, spread over the day, takes a few kilobytes', async () => {
    const limiter = start(table);
    const daily = on('api', rolling(1_000_000, '1d'));
    for (let call = 0; call < 2_000; call++) {
      expect(await drain(limiter, daily, { most: 1, cost: 500 })).toBe(1);
      clock.now += 43_000;
    }
    expect(await drain(limiter, daily)).toBe(0);
    expect(table.rows.get('state:api').value.length).toBeLessThan(3_000);
  });

  describe('a row as the first release wrote it', () => {
    const log = { type: 'log', unit: 'requests', total: 7, spanMs: 7_200_000, sliceMs: 60_000 };
    const state = {
      format: 1,
      expiresAt: NOON + 7_200_000,
      blockedUntil: 0,
      flights: {},
      meters: {
        'requests:hour:UTC': {
          ...log,
          namedAt: NOON,
          createdAt: NOON,
          times: [NOON],
          amounts: [7],
        },
      },
    };
    const save = (value) =>
      table.save([{ key: 'state:api', value: JSON.stringify(value), expiresAt: state.expiresAt }]);

    test('opens', async () => {
      await save(state);
      expect(await drain(start(table), hourly)).toBe(3);
    });

    test('is refused, not ignored, if its format is unknown', async () => {
      await save({ ...state, format: 99 });
      await expect(start(table).acquire(hourly)).rejects.toMatchObject({
        code: 'store_unsuitable',
      });
    });
  });
});
