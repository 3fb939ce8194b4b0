import { EventEmitter, once } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isCluster } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { folderOf, MONTH, useFixtures } from './fixture.js';

/** A cluster's tasks cost several times as much, so it gets a smaller office. */
const [COMPANIES, KILLS] = isCluster ? [45, 4] : [270, 10];
/** A company takes at least 9 calls. */
const CALLS_BETWEEN_KILLS = (COMPANIES * 8) / KILLS;

/** Kills the replicas in turn, each time with calls in flight and pages being filed. */
async function killRepeatedly(catraca, { gate, vault }) {
  const replicas = catraca.of('sync');
  const signals = new EventEmitter().setMaxListeners(0);
  let calls = 0;
  gate.beforeReply = () => {
    calls += 1;
    if (calls < CALLS_BETWEEN_KILLS) return undefined;
    signals.emit('due');
    // Later calls wait, so that the job cannot outrun its kills.
    return once(signals, 'killed');
  };
  for (let kill = 1; kill <= KILLS; kill += 1) {
    if (calls < CALLS_BETWEEN_KILLS) await once(signals, 'due');
    await replicas[kill % replicas.length].kill();
    vault.upload(vault.companies[kill * 4 + 1], 2);
    calls = kill < KILLS ? 0 : -Infinity;
    signals.emit('killed');
    await catraca.startAll();
  }
}

export function office(catraca) {
  const { api } = catraca;
  const setUp = useFixtures(catraca);

  async function ended(job) {
    while (!(await api.status(job)).finishedAt) await sleep(250);
    return api.status(job);
  }

  test(`${COMPANIES} companies end up exactly archived through late uploads, bad pages, a broken company and ${KILLS} kills`, async () => {
    const faults = { reorderPages: true, emptyPagesEvery: 9, failingCompany: 20 };
    const fixture = await setUp(
      { api: 'legacy', companies: COMPANIES, documentsPerCompany: 1, ...faults },
      { limits: [{ kind: 'concurrency', limit: 64 }] },
    );
    const { vault, gate } = fixture.sieg;
    const broken = vault.companies[19];
    vault.upload(vault.companies[0], 200);
    const start = () => api.startJob(fixture.name, { months: [MONTH] });
    const importer = setInterval(() => fixture.takeImports(), 100).unref();

    const [job] = await Promise.all([start(), killRepeatedly(catraca, fixture.sieg)]);
    const { status, failures } = await ended(job);
    expect(status).toBe('completed_with_failures');
    expect(new Set(failures.map(({ account }) => account))).toEqual(new Set([broken.id]));
    expect(failures[0].task).toContain(folderOf(broken));
    expect(fixture.summary(broken)).toContain('PENDENTE');
    expect(gate.calls.document).toBeGreaterThanOrEqual(vault.withEmptyPages.size);

    const { counts } = await ended(await start());
    expect(counts).toMatchObject({ 'months.complete': COMPANIES - 1, 'months.pending': 1 });
    clearInterval(importer);
    // What a killed replica had staged is cleared once its lease has run out.
    await eventually(() => fixture.expectExactMatch(), 30_000, 1000);

    const stamps = () =>
      fixture.archivedXmls().map((path) => {
        const { ino, mtimeMs } = statSync(join(fixture.dirs.archive, path));
        return `${path} ${ino} ${mtimeMs}`;
      });
    const before = { stamps: stamps(), calls: { ...gate.calls } };
    // The one change is the broken company's count of attempts.
    expect((await ended(await start())).records).toMatchObject({ created: 0, updated: 1 });
    expect(stamps()).toEqual(before.stamps);
    expect(gate.calls).toMatchObject({ page: before.calls.page, document: before.calls.document });
    fixture.expectExactMatch();
  }, 600_000);
}
