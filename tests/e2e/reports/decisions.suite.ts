import { makeStudent, startOneRoster } from '@catraca/simulators';
import { eventually } from '../support/eventually.js';
import { edit, imported, lines, outcome, studentCalled } from './files.js';

const byCard = (card) => ({ identificationMethod: 'CARD', identificationValue: card });

export function decisions({ api }) {
  const students = (file, query?) => imported(api, 'students', file, query);
  const change = async (matricula, fields) =>
    edit(api, 'students', await studentCalled(api, matricula), fields);
  const overruled = (row, text) => [{ row, reason: expect.stringContaining(text) }];

  test('a lost card stays removed, however a file writes it, until staff give it back', async () => {
    const room = await api.room();
    const tap = async (card) =>
      (await api.post('/checkin', { roomId: room.id, ...byCard(card) })).status;
    const file = (card, name = 'Ana') => lines('matricula,name,card', `lost,${name},${card}`);
    await students(file('00778899'));
    await change('lost', { card: null });

    for (const card of ['00778899', '00:77:88:99', '778899']) {
      for (const query of ['dryRun=true', '']) {
        expect(await students(file(card), query)).toEqual(
          outcome({ unchanged: 1, overruled: overruled(2, 'card: was removed by staff') }),
        );
      }
      expect(await tap(card)).toBe(404);
    }
    // Only that one card: a new one is taken, and outlives the old file too.
    expect(await students(file('new-1'))).toEqual(outcome({ updated: 1 }));
    expect(await students(file('00778899', 'Ana Luz'))).toMatchObject({ updated: 1 });
    expect(await studentCalled(api, 'lost')).toMatchObject({
      name: 'Ana Luz',
      card: 'new-1',
      removedCards: [{ card: '00778899', removedAt: expect.any(String) }],
    });

    expect(await change('lost', { card: '0077-8899' })).toMatchObject({
      removedCards: [{ card: 'new-1' }],
    });
    expect(await students(file('00778899', 'Ana Luz'))).toEqual(outcome({ unchanged: 1 }));
    expect(await tap('00778899')).toBe(201);
  });

  test('no import gives a removed card to another student, until staff put it back in use', async () => {
    const file = (...rows) => lines('matricula,name,card', ...rows);
    await students(file('loser,Ana,AB-12', 'finder,Bia,'));
    await change('loser', { card: null });

    const reason = 'card: was removed by staff from matricula loser';
    const problem = { code: 'card_lost', params: { matricula: 'loser' } };
    for (const row of ['finder,Bia,ab:12', 'stranger,Caio,AB12']) {
      for (const query of ['dryRun=true', '']) {
        expect(await students(file(row), query)).toMatchObject({
          created: 0,
          updated: 0,
          rejected: [{ row: 2, reason, code: 'cell_problem', params: { field: 'card', problem } }],
        });
      }
    }
    await change('finder', { card: 'AB12' });
    expect(await students(file('finder,Bia,CD34', 'stranger,Caio,AB12'))).toEqual(
      outcome({ created: 1, updated: 1 }),
    );
  });

  test('no import lifts a suspension, even of a student who was inactive when suspended', async () => {
    const file = (heading, word) => lines(`matricula;nome;${heading}`, `away;Bia;${word}`);
    await students(file('ativo', 'não'));
    expect(await studentCalled(api, 'away')).toMatchObject({ active: false, suspendedAt: null });
    await change('away', { active: false });

    for (const it of [file('ativo', 'sim'), file('Situação', 'Matriculado')]) {
      expect(await students(it)).toEqual(
        outcome({ unchanged: 1, overruled: overruled(2, 'active: was suspended by staff') }),
      );
    }
    expect(await students(file('ativo', 'não'))).toEqual(outcome({ unchanged: 1 }));
    const refused = await api.checkIn(await api.room(), { matricula: 'away' });
    expect(refused.body.reason).toBe('student_inactive');

    expect(await change('away', { active: true })).toMatchObject({ suspendedAt: null });
    expect(await students(file('ativo', 'não'))).toEqual(outcome({ updated: 1 }));
    expect(await students(file('ativo', 'sim'))).toEqual(outcome({ updated: 1 }));
  });

  test('leaving a OneRoster feed and rejoining it does not lift a suspension', async () => {
    const roster = await startOneRoster({ students: 0, callsPerSecond: 1000 });
    try {
      roster.users = [770_001, 770_002].map((n) => makeStudent(n));
      const [held, other] = roster.users;
      const name = await api.connect(roster.connection);
      const pull = async (changes, expected) => {
        for (const user of roster.users) Object.assign(user, changes);
        await api.runJob(name);
        await eventually(async () => {
          const both = [held, other].map((it) => studentCalled(api, it.identifier));
          expect(await Promise.all(both)).toMatchObject(expected);
        });
      };
      await pull({}, [{ active: true }, { active: true }]);
      await change(held.identifier, { active: false });
      await pull({ status: 'tobedeleted' }, [{ active: false }, { active: false }]);
      await pull({ status: 'active', givenName: 'Back', familyName: 'Again' }, [
        { name: 'Back Again', active: false },
        { name: 'Back Again', active: true },
      ]);
    } finally {
      await roster.close();
    }
  });

  test('an import opens a room that an import closed, but not one that staff closed', async () => {
    const rooms = (closed, seats = 10) =>
      imported(api, 'rooms', lines('sala;lugares;fechada', `shut;${seats};${closed}`));
    const room = async () => (await api.read('/rooms?code=shut')).items[0];
    await rooms('sim');
    expect(await rooms('não')).toEqual(outcome({ updated: 1 }));

    await edit(api, 'rooms', await room(), { closed: true });
    expect(await rooms('não', 12)).toEqual(
      outcome({ updated: 1, overruled: overruled(2, 'closed: was closed by staff') }),
    );
    expect(await room()).toMatchObject({ closed: true, capacity: 12 });

    await edit(api, 'rooms', await room(), { closed: false });
    await rooms('sim');
    expect(await rooms('não')).toEqual(outcome({ updated: 1 }));
  });
}
