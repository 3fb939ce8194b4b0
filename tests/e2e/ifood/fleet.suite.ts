import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS } from '@catraca/platform/basics';
import { isCluster } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { connectTo } from '../support/servers.js';
import { connectIfood, FEEDS, idsOf, named, simulatedTotals, storedTotals } from './support.js';

const SPREAD_MS = 8000;
/** A cluster's tasks cost several times as much, so it gets fewer shops. */
const SHOPS = isCluster ? 400 : 1000;

/**
 * Starts an overdue run, whose window of 100 minutes is nearly over. Shops start over the seconds
 * that are left before its last tenth, so the test is short and yet no slow machine makes one late.
 */
async function startOverdueRun(catraca, name, input) {
  const began = new Date(Date.now() - 90 * MINUTE_MS + SPREAD_MS);
  const cron = `${began.getUTCSeconds()} ${began.getUTCMinutes()} ${began.getUTCHours()} * * *`;
  const schedule = { name: 'fleet', cron, timeZone: 'UTC', window: '100m', input };
  expect((await catraca.api.patch(`/connections/${name}`, 1, { schedule })).status).toBe(200);
  await catraca.sql(
    'sync',
    "UPDATE sync_schedules SET nextRunAt = 1 WHERE definition LIKE '%fleet%'",
  );
  return eventually(async () => (await catraca.api.all(`/jobs?connection=${name}`))[0].id);
}

export function fleet(catraca) {
  const { api } = catraca;

  // An embedded server has no row that another program could hold.
  if (isCluster) {
    test("an owner's link waits its turn while others hold the connection", async () => {
      const { name, route } = await connectIfood(api, { authorization: 'distributed' });
      const holder = await connectTo(catraca.servers.env.DATABASE_URL);
      await holder.query('BEGIN');
      await holder.query('SELECT * FROM sync_connections WHERE name = ? FOR UPDATE', [name]);
      const linking = api.ok('POST', `${route}/links`);
      const [link] = await Promise.all([linking, sleep(5000).then(() => holder.end())]);
      expect(link.userCode).toEqual(expect.any(String));
    });
  }

  test(`${SHOPS} shops add up to the cent despite kills and rotating tokens, and lost grants are reported`, async () => {
    const { ifood, name, link, coverage, records } = await connectIfood(
      api,
      {
        authorization: 'distributed',
        ...{ shops: SHOPS, days: 7, salesPerWeek: 3, pageSize: 20, tokenSeconds: 30 },
        ...{ dataCalls: 400, callsAtOnce: 200, tokenCalls: 40, sendsLimitHeaders: false },
      },
      { timeoutMs: 15_000 },
    );
    const { shops, authority, quota } = ifood;
    const [revoked, victim] = [shops[SHOPS / 10], shops[SHOPS / 2]];
    const others = shops.filter((shop) => shop !== revoked && shop !== victim);
    const chains = Array.from({ length: 20 }, (_, n) => others.filter((_, at) => at % 20 === n));
    const owners = [[revoked], [victim], ...chains];
    await Promise.all(owners.map(link));
    authority.revoke(revoked.id);
    authority.expireAccessTokens();
    // By count as well as by time, so that a fast machine meets expiry too.
    ifood.intercept = () => {
      if (ifood.calls.length % (1.2 * SHOPS) === 0) authority.expireAccessTokens();
    };

    const replicas = catraca.of('sync');
    const renewedAt = new Map();
    // Tokens expire together, so a kill among their renewals could take nearly every grant.
    const betweenRenewals = () =>
      eventually(() => expect(Date.now() - Math.max(...renewedAt.values())).toBeGreaterThan(1000));
    const killedInRotation = new Promise((resolve) => {
      authority.afterRenewal = async ([shop]) => {
        renewedAt.set(shop, Date.now());
        if (shop !== victim.id) return;
        await betweenRenewals();
        resolve(await Promise.all(replicas.map((it) => it.kill())));
      };
    });
    const job = await startOverdueRun(catraca, name, { feeds: FEEDS, ...ifood.range });
    await killedInRotation;
    await catraca.startAll();
    await eventually(() => expect(ifood.calls.length).toBeGreaterThan(2 * SHOPS), 240_000);
    await betweenRenewals();
    await replicas[0].kill();
    const lastKillAt = Date.now();
    await catraca.startAll();
    const ended = await api.jobEnds(job, 240_000);
    expect(ended.status).toBe('completed_with_failures');

    // A kill may catch other grants in mid-rotation too. One that was renewed after it is not lost.
    const reported = (await coverage()).flatMap((feed) => feed.shops);
    expect(reported).toContainEqual(named(revoked, 'must_relink'));
    expect(reported).toContainEqual(named(victim, 'must_relink'));
    expect(reported.filter(({ state }) => state !== 'must_relink')).toEqual([]);
    const lostIds = new Set(idsOf(reported));
    const lost = owners.slice(1).filter((owned) => owned.some(({ id }) => lostIds.has(id)));
    for (const [{ id }] of lost) expect(renewedAt.get(id)).toBeLessThanOrEqual(lastKillAt);
    expect(lost.length).toBeLessThan(chains.length);

    await Promise.all(lost.map(link));
    await api.ok('POST', `/jobs/${job}/retry`);
    await api.jobEnds(job, 240_000);
    expect(await coverage()).toMatchObject(
      FEEDS.map((feed) => ({
        feed,
        job,
        totals: { shops: SHOPS, must_relink: 1, late: 0, failed: 0, pending: 0 },
        shops: [named(revoked, 'must_relink')],
      })),
    );
    expect((await coverage())[0].totals).toMatchObject({
      read: 0.9 * SHOPS - 1,
      empty: SHOPS / 10,
    });
    expect(ifood.calls.at(-1).at).toBeLessThan(Date.parse(ended.windowEndsAt));

    const stored = await records();
    expect(storedTotals(stored)).toEqual(simulatedTotals([victim, ...others], FEEDS));
    expect(stored.filter(({ version }) => version !== 1)).toEqual([]);
    expect(quota.refused).toBe(0);
    expect(authority.counts.renewed).toBeGreaterThan(2 * chains.length);
  }, 600_000);
}
