import { startRedis, startSentinel } from '@catraca/local-servers';
import { eventually } from '../support/eventually.js';
import { accounts, oneItem, provider } from '../support/provider.js';
import { command, complaints, expectMetric } from './support.js';

const portOf = ({ address }) => new URL(address).port;

/** `rig.redisAddresses` holds the address by which each replica reaches Redis. */
export function redisFailovers(catraca, rig) {
  const { api } = catraca;
  const expectGauge = (name, value) => expectMetric(catraca, 'sync', name, value);
  const moveAllTo = (server) => rig.redisAddresses.forEach((it) => it.moveTo(server));

  async function newRedis(primary?) {
    const follows = primary ? ['--replicaof', '127.0.0.1', portOf(primary)] : [];
    const server = await startRedis(['--repl-diskless-sync-delay', '0', ...follows]);
    rig.disposables.push(server);
    if (primary)
      await eventually(async () => expect(await command(server, 'role')).toContain('connected'));
    return server;
  }

  /** It has no limit, so it waits for no quota whose count was lost. */
  const startJob = async () =>
    api.startJob(await api.connect((await provider(oneItem)).connection()));
  const expectCompleted = (job) => api.jobReaches(job, { status: 'completed' });
  const expectWaiting = (job, reason) => api.jobReaches(job, { waiting: { reason } });

  test('a full Redis is named as the cause, and calls go on once it has room', async () => {
    await expectCompleted(await startJob());
    await command(rig.redis, 'config', 'set', 'maxmemory', '1');
    const limits = [{ kind: 'rolling', limit: 5, window: '1h' }];
    const job = await api.startJob(
      await api.connect((await provider(oneItem)).connection({ limits })),
    );
    await expectWaiting(job, 'limiter_unavailable');
    await expectGauge('redis_connected', 0);
    await eventually(() => expect(complaints(catraca)).toMatch(/Redis is (still )?away: OOM/));
    expect(complaints(catraca)).toContain('outbound calls are held by Redis');
    expect(complaints(catraca)).not.toMatch(/database/i);
    expect((await api.checkIn(await api.room(), await api.student())).status).toBe(201);

    await command(rig.redis, 'config', 'set', 'maxmemory', '0');
    await expectCompleted(job);
    await expectGauge('redis_connected', 2);
  });

  test('a demoted primary is left for the one that its address then leads to', async () => {
    const promoted = await newRedis(rig.redis);
    await command(promoted, 'replicaof', 'no', 'one');
    await command(rig.redis, 'replicaof', '127.0.0.1', portOf(promoted));
    await expectGauge('redis_connected', 0);
    await eventually(() => expect(complaints(catraca)).toMatch(/Redis is away: READONLY/));
    const job = await startJob();
    await expectWaiting(job, 'limiter_unavailable');

    moveAllTo((rig.redis = promoted));
    await expectCompleted(job);
    await expectGauge('redis_connected', 2);
  });

  test('two primaries give out a quota once, and after the move to the second its count is unknown', async () => {
    const source = await provider(oneItem);
    const limits = [{ kind: 'rolling', limit: 6, window: '1h' }];
    const connection = await api.connect(source.connection({ limits, accounts: accounts(20) }));
    await eventually(() => api.ok('POST', '/quotas/lift'));
    const rival = await newRedis();
    rig.redisAddresses[1].moveTo(rival);
    await command(rig.redis, 'client', 'kill', 'type', 'normal');
    await expectGauge('redis_wrong_primary', 1);
    expect(complaints(catraca)).toContain('another Redis primary counts');
    const [first, second] = catraca.processes.map((it) => api.at(it));
    const refused = await second.post('/quotas/lift');
    expect(refused).toMatchObject({ status: 503, text: expect.stringContaining('Redis') });

    const job = await second.startJob(connection);
    await eventually(async () => {
      expect((await first.status(job)).waiting).toMatchObject({ reason: 'quota' });
      expect(source.calls).toHaveLength(6);
    });

    // The old primary stays up, and the first replica has no other cause to leave it.
    moveAllTo((rig.redis = rival));
    await expectGauge('redis_wrong_primary', 0);
    await eventually(async () => {
      for (const replica of [first, second]) {
        const { waiting } = await replica.read(`/connections/${connection}/quota`);
        expect(waiting).toMatchObject({ reason: 'quota_unknown' });
      }
    });
    expect(source.calls).toHaveLength(6);
    await api.ok('DELETE', `/jobs/${job}`);
  });

  test('with Sentinel, calls go on at the replica that takes the place of a dead primary', async () => {
    const promoted = await newRedis(rig.redis);
    const sentinel = await startSentinel('Campus', rig.redis, ['--requirepass', 'dummy']);
    rig.disposables.push(sentinel);
    await catraca.processes.pop().kill();
    const [replica] = catraca.processes;
    Object.assign(replica.env, {
      REDIS_URL: 'redis://Campus',
      REDIS_SENTINELS: sentinel.address,
      REDIS_SENTINEL_PASSWORD: 'dummy',
    });
    await replica.restart();
    await expectCompleted(await startJob());

    await rig.redis.kill();
    await expectCompleted(await startJob());
    expect(await command(promoted, 'role')).toContain('master');
    await expectGauge('redis_connected', 1);
  });
}
