import { makeStudent, startOneRoster } from '@catraca/simulators';
import { eventually } from '../support/eventually.js';
import { provider } from '../support/provider.js';

export function oneroster({ api }) {
  const rosters = [];
  afterAll(() => Promise.all(rosters.map((it) => it.close())));

  /** Each roster has matrículas of its own. */
  async function connect({ students = 60, ...options } = {}, settings = {}) {
    const roster = await startOneRoster({
      students: 0,
      maxPageSize: 20,
      callsPerSecond: 1000,
      ...options,
    });
    const first = rosters.push(roster) * 1000;
    roster.users = Array.from({ length: students }, (_, n) => makeStudent(first + n));
    const { connection } = roster;
    const name = await api.connect({
      ...connection,
      settings: { ...connection.settings, ...settings },
      retry: { attempts: 2, baseMs: 10 },
    });
    return { name, roster };
  }
  const edit = (user, changes) =>
    Object.assign(user, changes, { dateLastModified: new Date().toISOString() });
  const inactive = async (name) =>
    (await api.lines(`/connections/${name}/records`))
      .filter(({ data }) => !data.active)
      .map(({ key }) => key)
      .sort();
  const expectAtCheckin = (matricula, fields) =>
    eventually(async () =>
      expect(await api.all(`/students?matricula=${matricula}`)).toMatchObject([fields]),
    );

  test.concurrent.each([
    { version: '1.1', auth: 'token' },
    { auth: 'oauth1' },
    { sendsTotal: false },
    { sorts: false },
    { maxPageSize: 1, students: 5, sendsTotal: false },
    { students: 0 },
  ])('a server with %j gives the whole roster, and only the fields needed', async (options) => {
    const { name, roster } = await connect(options);
    const job = await api.runJob(name);
    expect(job.status).toBe('completed');
    expect((await api.results(job.id)).map(({ key, data }) => ({ key, data }))).toEqual(
      roster.users.map(({ sourcedId, identifier, givenName, familyName, email }) => ({
        key: sourcedId,
        data: { matricula: identifier, name: `${givenName} ${familyName}`, email, active: true },
      })),
    );
  });

  test.concurrent('a server that ignores offset is a named failure', async () => {
    const { name } = await connect({ obeysOffset: false });
    const job = await api.runJob(name);
    expect(job.failures).toMatchObject([{ cause: expect.stringContaining('ignoring offset') }]);
  });

  test.concurrent(
    'deletions during the pull hide nobody, and a new revision restarts it',
    async () => {
      const { name, roster } = await connect({ students: 100 });
      roster.revision = 1;
      roster.beforePage = () => {
        const pages = roster.calls.filter((it) => it.includes('offset')).length;
        if (pages === 2) roster.revision = 2;
        if (pages === 5) roster.users.splice(0, 10);
      };
      const job = await api.runJob(name);
      expect(job).toMatchObject({ status: 'completed', records: { created: 100 } });
      expect(roster.calls.filter((it) => /\/students\?.*offset=0&/.test(it))).toHaveLength(2);
    },
  );

  test.concurrent(
    'two users with one id, or users beside an error, do not end as completed',
    async () => {
      const { name, roster } = await connect();
      roster.users[50].sourcedId = roster.users[3].sourcedId;
      expect((await api.runJob(name)).failures).toMatchObject([
        { task: expect.stringContaining(roster.users[3].sourcedId) },
      ]);

      const statusInfoSet = [{ imsx_severity: 'error', imsx_description: 'One school is offline' }];
      const partial = await provider(() => ({ users: [], statusInfoSet }));
      const connection = {
        connector: 'oneroster',
        settings: { baseUrl: partial.url, version: '1.1' },
        secrets: { token: 'dummy' },
        retry: { attempts: 1 },
      };
      expect((await api.runJob(await api.connect(connection))).failures).toMatchObject([
        { explanation: 'One school is offline' },
      ]);
    },
  );

  test.concurrent('changes, departures and bad rows are counted, and reach check-in', async () => {
    const { name, roster } = await connect();
    await api.runJob(name);
    const [renamed, tombstoned, promoted, broken, renumbered] = roster.users;
    const purged = roster.users.pop();
    await expectAtCheckin(renumbered.identifier, { active: true });
    const [{ id }] = await api.all(`/students?matricula=${renumbered.identifier}`);
    edit(renamed, { givenName: ' Nova\n', familyName: 'Li', enabledUser: 'false' });
    edit(tombstoned, { status: 'tobedeleted' });
    edit(promoted, { role: 'teacher' });
    edit(broken, { givenName: '', familyName: null });
    edit(renumbered, { identifier: '' });

    expect(await api.runJob(name)).toMatchObject({
      status: 'completed_with_failures',
      counts: { deactivated: 3 },
      failures: [{ task: `user ${broken.sourcedId}`, cause: 'name: must not be empty' }],
    });
    expect(await inactive(name)).toEqual(
      [tombstoned, promoted, purged].map(({ sourcedId }) => sourcedId),
    );
    await expectAtCheckin(renamed.identifier, { name: 'Nova Li', active: true });
    await expectAtCheckin(purged.identifier, { active: false });
    await expectAtCheckin(renumbered.sourcedId, { id });

    roster.users.push(purged);
    await api.runJob(name);
    await expectAtCheckin(purged.identifier, { active: true });
  });

  test.concurrent(
    'a delta reads only what changed, sees deletions and changes of role, and deactivates nobody else',
    async () => {
      const { name, roster } = await connect();
      await api.runJob(name);
      const [tombstoned, promoted] = roster.users;
      edit(tombstoned, { status: 'inactive' });
      edit(promoted, { role: 'teacher' });
      roster.users.push(
        edit(makeStudent(999_001), {}),
        edit(makeStudent(999_002), { role: 'teacher' }),
      );
      roster.calls.length = 0;

      expect(await api.runJob(name, { mode: 'delta' })).toMatchObject({
        status: 'completed',
        records: { created: 1, updated: 2, unchanged: 0 },
      });
      expect(roster.calls).toEqual([expect.stringMatching(/\/users\?.*filter=dateLastModified/)]);
      expect(await inactive(name)).toEqual([tombstoned.sourcedId, promoted.sourcedId]);
    },
  );

  test.concurrent.each([
    ['absent', (users) => users.splice(30)],
    [
      'marked for deletion',
      (users) => users.slice(30).forEach((it) => edit(it, { status: 'tobedeleted' })),
    ],
  ])('it stops before deactivating half a roster that is %s', async (_, halve) => {
    const { name, roster } = await connect();
    await api.runJob(name);
    halve(roster.users);
    expect((await api.runJob(name)).failures).toMatchObject([
      { cause: expect.stringContaining('30 of 60') },
    ]);
    expect(await inactive(name)).toEqual([]);
    expect(await api.runJob(name, { allowMassDeactivation: true })).toMatchObject({
      status: 'completed',
      counts: { deactivated: 30 },
    });
    expect(await inactive(name)).toHaveLength(30);
  });

  test.concurrent(
    'rejected rows are not absences, and unknown users marked for deletion are left alone',
    async () => {
      const { name, roster } = await connect();
      await api.runJob(name);
      for (const user of roster.users.slice(30)) edit(user, { givenName: '', familyName: '' });
      roster.users.push(edit(makeStudent(999_003), { status: 'tobedeleted' }));
      const job = await api.runJob(name);
      expect(job).toMatchObject({ failureCount: 30, records: { created: 0, rejected: 30 } });
      expect(roster.calls.filter((it) => it.includes('/students/'))).toEqual([]);
      expect(await inactive(name)).toEqual([]);
    },
  );

  test.concurrent('an empty pull deactivates nobody, whatever the input says', async () => {
    const { name, roster } = await connect({ students: 3 }, { matriculaField: 'username' });
    await api.runJob(name);
    await expectAtCheckin(roster.users[0].username, { active: true });
    roster.users = [];
    const job = await api.runJob(name, { allowMassDeactivation: true });
    expect(job.failures).toMatchObject([{ cause: expect.stringContaining('no students') }]);
    expect(await inactive(name)).toEqual([]);
  });
}
