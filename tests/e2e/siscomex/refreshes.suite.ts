import { makeSimulatedDue, moveDue } from '@catraca/simulators';
import { isCluster } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { follow } from '../support/messages.js';
import {
  acts,
  connectPortal,
  detail,
  edit,
  lookup,
  NO_SIDE_CALLS,
  requirements,
} from './portal.js';

export function refreshes(catraca) {
  const { api } = catraca;

  test.concurrent(
    'a rerun costs one call per live DU-E and changes nothing; a new revision reads its lists again',
    async () => {
      const { portal, run, table, takeCalls } = await connectPortal(api);
      const [steady, moved, cancelled] = portal.dues;
      moved.acts.suspensao = ['VINCULADO'];
      moveDue(cancelled, { status: 'CANCELADA_PELA_ADUANA' });
      await run();
      takeCalls();

      const again = await run();
      expect(again.records).toMatchObject({ created: 0, updated: 0, unchanged: 6 });
      expect(takeCalls().sort()).toEqual(
        [detail(steady), detail(moved), lookup(portal.invoiceKeys[2])].sort(),
      );

      // A list that cannot be read keeps its rows, and is read by the next run.
      moveDue(moved, { acts: { suspensao: [], isencao: [] } });
      portal.intercept = (url) => (url === acts(moved) ? 500 : undefined);
      expect(await run()).toMatchObject({
        failures: [{ task: `suspension acts of DU-E ${moved.number}` }],
      });
      expect(takeCalls()).toContain(requirements(moved));
      expect(await table('acts')).toHaveLength(1);
      expect((await table('dues')).filter(({ problem }) => problem)).toMatchObject([
        { due: moved.number },
      ]);

      portal.intercept = undefined;
      await run();
      expect(takeCalls().filter((url) => url.startsWith('/26BR'))).toEqual([acts(moved)]);
      expect(await table('acts')).toEqual([]);
      expect((await table('dues')).filter(({ problem }) => problem)).toEqual([]);
    },
  );

  test.concurrent(
    'an act that awaits its link is read again although the revision stays',
    async () => {
      const { portal, run, table } = await connectPortal(api, { dues: 1 });
      portal.dues[0].acts.suspensao = ['AGUARDANDO_VINCULO'];
      await run();
      portal.linkActs(portal.dues[0]);
      await run({});
      expect(await table('acts')).toMatchObject([{ status: 'VINCULADO' }]);
    },
  );

  test.concurrent(
    'cancellations and amendments move invoices within one run, and are announced',
    async () => {
      const { portal, name, run, table, records } = await connectPortal(
        api,
        { dues: 2, invoicesPerDue: 3 },
        NO_SIDE_CALLS,
      );
      const [amended, cancelled] = portal.dues;
      const [kept, cut, removed, reissued] = portal.invoiceKeys;
      await run();

      const [first, second] = amended.items;
      moveDue(amended, { items: [first, { ...second, quantity: '5', invoiced: second.quantity }] });
      moveDue(cancelled, { status: 'CANCELADA_PELO_EXPORTADOR' });
      const successor = makeSimulatedDue(3, [reissued]);
      portal.dues.push(successor);
      const { counts } = await run({});
      expect(counts).toMatchObject({
        status_changes: 1,
        cancelled: 1,
        amended_after_confirmation: 1,
      });
      expect((await table('invoices')).slice(0, 5)).toMatchObject([
        { invoiceKey: kept, answer: 'confirmed', quantity: 24_000.1 },
        { invoiceKey: cut, answer: 'confirmed', quantity: 5 },
        { invoiceKey: removed, answer: 'no_due' },
        { invoiceKey: reissued, answer: 'cancelled', due: cancelled.number, confirmedAt: null },
        { invoiceKey: reissued, answer: 'confirmed', due: successor.number },
      ]);
      const versions = (await records('due')).map(({ key, version }) => [key, version]);
      expect(versions.sort()).toEqual(
        portal.dues.map(({ number }, at) => [number, at < 2 ? 2 : 1]),
      );

      if (!isCluster) return;
      const topic = await follow(catraca, 'sync.events');
      await eventually(() => {
        const changes = topic
          .events()
          .filter(
            ({ data }) => data.connection === name && data.kind === 'due' && data.version === 2,
          )
          .map(({ data }) => [data.key, data.summary]);
        expect(Object.fromEntries(changes)).toMatchObject({
          [amended.number]: { notices: ['amended_after_confirmation'] },
          [cancelled.number]: {
            status: 'CANCELADA_PELO_EXPORTADOR',
            previousStatus: 'AVERBADA_SEM_DIVERGENCIA',
            notices: ['cancelled'],
          },
        });
      }).finally(() => topic.stop());
    },
  );

  test.concurrent(
    'scheduled runs keep to their limit, serve every group, and in time refresh every DU-E',
    async () => {
      const { portal, name, run, takeCalls } = await connectPortal(
        api,
        { dues: 20 },
        { settings: { sideCalls: [], refreshLimit: 10 } },
      );
      const open = portal.dues.slice(0, 10);
      for (const due of open) moveDue(due, { status: 'A_STATUS_NOT_IN_THE_SPECIFICATION' });
      await run();
      takeCalls();

      await edit(api, name, { schedule: { cron: '* * * * * *' } });
      await eventually(() => expect(portal.calls.length).toBeGreaterThanOrEqual(20));
      await edit(api, name, { schedule: [] });
      const calls = takeCalls().slice(0, 20);
      expect(calls.slice(0, 10).filter((url) => open.map(detail).includes(url))).toHaveLength(5);
      expect(calls.sort()).toEqual(portal.dues.map(detail));
    },
  );
}
