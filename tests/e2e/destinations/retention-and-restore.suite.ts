import { join } from 'node:path';
import { startOneRoster } from '@catraca/simulators';
import { whileDown } from '../campus/support.js';
import { press, sees, useBrowser } from '../support/browser.js';
import { runCatraca } from '../support/catraca-process.js';
import { eventually } from '../support/eventually.js';
import { accounts, oneItem, provider } from '../support/provider.js';
import { readFeed } from '../sync/changes.suite.js';
import { mirror, pathOf, reaches, sql } from './support.js';

export function retentionAndRestore(catraca, urlOf) {
  const { api } = catraca;
  const browser = useBrowser(catraca);
  const run = (...args) => runCatraca(args, catraca.processes[0].env, catraca.folder);

  test('a student who left before the retention period leaves the feed and the destination', async () => {
    const roster = await startOneRoster({ students: 2, callsPerSecond: 100 });
    roster.users.forEach((user, n) => {
      Object.assign(user, { sourcedId: `retained-${n}`, identifier: `retained-${n}` });
    });
    await api.connect({ ...roster.connection, name: 'retained' });
    try {
      await api.runJob('retained');
      Object.assign(roster.users[0], {
        status: 'tobedeleted',
        dateLastModified: new Date().toISOString(),
      });
      await api.runJob('retained');
    } finally {
      await roster.close();
    }
    await api.ok('PUT', pathOf('retained'), { url: urlOf() });
    const [{ name }] = (await reaches(api, 'retained')).tables;
    const rows = () => sql(urlOf(), `SELECT _key FROM ${name}`);
    expect(await rows()).toHaveLength(2);
    const before = await readFeed(api, 'retained');
    const { id, kind } = before.items.find(({ data }) => !data.active);

    await catraca.sql(
      'sync',
      "UPDATE sync_records SET updatedAt = 1 WHERE `key` LIKE 'retained-%'",
    );
    await eventually(async () => expect(await rows()).toEqual([{ _key: 'retained-1' }]));
    expect((await readFeed(api, 'retained', before.cursor)).removed).toEqual([{ id, kind }]);
    expect((await readFeed(api, 'retained')).items).toMatchObject([{ key: 'retained-1' }]);
  });

  test('a restore undoes no removal or move of a destination, and the wait after it ends on screen', async () => {
    const [removed, moved] = [
      await mirror(catraca, urlOf(), 'removed'),
      await mirror(catraca, urlOf(), 'moved'),
    ];
    const limits = [{ kind: 'rolling', limit: 100, window: '30d', per: 'account' }];
    const monthly = await api.connect(
      (await provider(oneItem)).connection({ limits, accounts: accounts(2) }),
    );
    await Promise.all([removed.pull([{ id: 1 }]), moved.pull([{ id: 1 }])]);
    const folder = join(catraca.folder, 'backup');
    expect((await run('backup', folder)).code).toBe(0);
    await api.ok('DELETE', pathOf('removed'));
    await api.ok('PUT', pathOf('moved'), { url: urlOf(), tablePrefix: 'elsewhere' });

    const { stdout } = await whileDown(catraca, ['sync'], () => run('restore', folder));
    expect(stdout).toMatch(/stay so:\s+removed_\* in postgres/);
    expect((await api.get(pathOf('removed'))).status).toBe(404);
    await reaches(api, 'moved', { state: 'in_step', tablePrefix: 'elsewhere' });

    const job = await api.startJob(monthly);
    await api.jobReaches(job, { waiting: { reason: 'quota_unknown' } });
    const page = await browser.open(`/sync/jobs/${job}`);
    await sees(page, /The count of this quota was lost/);
    await press(page, 'End the wait');
    await press(page.getByRole('dialog'), 'End the wait');
    expect((await api.jobEnds(job)).status).toBe('completed');
  });
}
