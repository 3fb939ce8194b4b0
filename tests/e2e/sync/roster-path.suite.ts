import { startOneRoster } from '@catraca/simulators';
import { eventually } from '../support/eventually.js';

export function rosterPath(catraca, students = 5000) {
  const { api } = catraca;

  test(`a roster of ${students} arrives whole although sync is killed halfway, and a student of it checks in`, async () => {
    const roster = await startOneRoster({ students, maxPageSize: 100, callsPerSecond: 20 });
    try {
      const [sync] = catraca.of('sync');
      const killed = new Promise((resolve) => {
        roster.beforePage = (offset) => {
          if (offset < students / 2) return undefined;
          roster.beforePage = undefined;
          return sync.kill().then(resolve);
        };
      });
      const job = await api.startJob(await api.connect(roster.connection));
      await killed;
      await sync.start();
      expect(await api.jobEnds(job)).toMatchObject({
        status: 'completed',
        records: { created: students, updated: 0 },
      });

      const results = await api.results(job);
      expect(results.map(({ key }) => key).sort()).toEqual(
        roster.users.map(({ sourcedId }) => sourcedId),
      );
      expect(results.filter(({ kind, version }) => kind !== 'student' || version !== 1)).toEqual(
        [],
      );
      expect(roster.calls.length - new Set(roster.calls).size).toBe(1);
      expect(roster.quota.refused).toBe(0);

      const expected = roster.users.map(({ identifier }) => identifier);
      await eventually(async () => {
        const arrived = (await api.all('/students')).filter(({ email }) => email?.startsWith('s0'));
        expect(arrived.map(({ matricula }) => matricula).sort()).toEqual(expected);
      });
      const room = await api.room();
      expect((await api.checkIn(room, { matricula: expected.at(-1) })).status).toBe(201);
      await api.expectRoom(room, 1, 1);
    } finally {
      await roster.close();
    }
  });
}
