import { edit, imported, lines, studentCalled } from '../reports/files.js';
import { isCluster } from '../support/deployment.js';
import { runSql } from '../support/dumps.js';

const student = (matricula, card, active, version) =>
  `('early-${matricula}', '${matricula}', 'Ana', ${card ? `'${card}'` : 'NULL'}, ${active}, 1, 2, ${version})`;

/** What 0.1.0 and 0.2.0 could have stored, and their kept data happens not to hold. */
export const EARLIER_STUDENTS = [
  'INSERT INTO checkin_students (id, matricula, name, card, active, createdAt, updatedAt, version) ' +
    `VALUES ${[
      student('twin1', '0a:1b', 1, 1),
      student('twin2', '0A1B', 1, 1),
      student('pair1', 'c-3', 1, 1),
      student('pair2', 'C3', 1, 1),
      student('single', 'ff-01', 1, 1),
      student('edited', null, 0, 2),
      student('never', null, 0, 1),
      student('left', null, 0, 2),
    ].join()}`,
  "INSERT INTO checkin_roster_links (id, studentId, active, version) VALUES ('early', 'early-left', 0, 2)",
  'INSERT INTO checkin_rooms (id, code, capacity, type, timeZone, closed, doorCodeRequired, occupancy, createdAt, updatedAt, version) ' +
    "VALUES ('early', 'shut', 5, 'CLASSROOM', 'UTC', 1, 0, 0, 1, 2, 2)",
];

export function earlierStudents(installation) {
  if (isCluster) {
    test('migrations that were killed before they were recorded run again', async () => {
      await installation.process.kill();
      const theirs = "name LIKE 'AddStaffDecisions%' OR name LIKE 'AddCardKeys%'";
      await runSql(installation.databaseUrl, `DELETE FROM checkin_migrations WHERE ${theirs}`);
      await installation.process.start();
      expect(await studentCalled(installation.api, 'edited')).toMatchObject({
        suspensionPresumed: true,
      });
    });
  }

  test('shared cards are listed a page at a time', async () => {
    const { api } = installation;
    const first = await api.read('/students/shared-cards?limit=1');
    const second = await api.read(`/students/shared-cards?limit=1&cursor=${first.nextCursor}`);
    const cards = ({ items }) => items.map(({ students }) => students.map((it) => it.card).sort());
    expect([first, second].map(cards)).toEqual([[['C3', 'c-3']], [['0A1B', '0a:1b']]]);
    expect(second.nextCursor).toBeNull();
    await edit(api, 'students', await studentCalled(api, 'pair1'), { card: null });
  });

  test('cards that now collide are named, and match exactly until staff resolve them', async () => {
    const { api } = installation;
    const room = await api.room();
    const holderOf = async (identificationValue) => {
      const scan = { roomId: room.id, identificationMethod: 'CARD', identificationValue };
      return (await api.post('/checkin', scan)).body.student?.id;
    };
    const holders = () => Promise.all(['0a:1b', '0A1B', '0a-1b'].map(holderOf));
    const shared = async () =>
      (await api.read('/students/shared-cards')).items.map(({ students }) =>
        students.map((it) => it.matricula).sort(),
      );
    expect(await holderOf('FF01')).toBe('early-single');
    expect(await shared()).toEqual([['twin1', 'twin2']]);
    expect(await holders()).toEqual(['early-twin1', 'early-twin2', undefined]);

    const file = lines('matricula,name,card', 'twin1,Ana Um,0a:1b', 'twin2,Ana Dois,0A1B');
    expect(await imported(api, 'students', file)).toMatchObject({ updated: 2, rejected: [] });
    const third = await api.post('/students', { matricula: 't3', name: 'Ana', card: '0a.1b' });
    expect(third.status).toBe(409);

    await edit(api, 'students', await studentCalled(api, 'twin1'), { card: null });
    expect(await shared()).toEqual([]);
    expect(await holders()).toEqual(Array(3).fill('early-twin2'));
  });

  test('what staff may have decided stands', async () => {
    const { api } = installation;
    const file = lines('matricula,name,ativo', 'edited,Ana,sim', 'never,Ana,sim', 'left,Ana,sim');
    expect(await imported(api, 'students', file)).toMatchObject({
      changes: [{ key: 'never' }, { key: 'left' }],
      overruled: [{ row: 2, reason: expect.stringContaining('may have been suspended') }],
    });
    const rooms = lines('code,capacity,closed', 'shut,5,no');
    expect(await imported(api, 'rooms', rooms)).toMatchObject({ overruled: [{ row: 2 }] });
  });
}
