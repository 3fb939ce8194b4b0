import { edit, imported, lines, outcome, studentCalled, upload, zip } from './files.js';

const manifest = (version, mode) =>
  lines('propertyName,value', `oneroster.version,${version}`, `file.users,${mode}`);

const bundle = (mode, ...users) =>
  zip({
    'export/manifest.csv': manifest('1.1', mode),
    'export/users.csv': lines(
      'sourcedId,status,role,givenName,familyName,middleName,identifier,password',
      ...users,
    ),
  });

const ANA = 'u1,,student,Ana,Lima,Maria,001,dummy';
const BIA = 'u2,,Student,Bia,Reis,,,dummy';

export function rosters({ api }) {
  const students = (file, query?) => imported(api, 'students', file, query);
  const isActive = async (matricula) => (await studentCalled(api, matricula)).active;

  test('a OneRoster 1.1 bundle brings its students and nobody else', async () => {
    const file = bundle('bulk', ANA, BIA, 't1,,teacher,Caio,Melo,,,dummy,one too many');
    expect(await students(file)).toEqual(outcome({ created: 2, notStudents: 1 }));
    await students(lines('matricula,name,email', 'u2,Bia Reis,bia@example.edu'));
    expect(await students(file)).toEqual(outcome({ unchanged: 2 }));
    expect(await api.all('/students')).toMatchObject([
      { matricula: '001', name: 'Ana Maria Lima', active: true },
      { matricula: 'u2', name: 'Bia Reis', email: 'bia@example.edu' },
    ]);
    expect(await students(file, 'matriculaField=sourcedId&dryRun=true')).toEqual(
      outcome({ created: 1, unchanged: 1 }),
    );
  });

  test('a delta deactivates and reactivates', async () => {
    expect(await students(bundle('delta', 'u2,tobedeleted,student,,,,,'))).toEqual(
      outcome({ updated: 1 }),
    );
    expect(await isActive('u2')).toBe(false);
    await students(bundle('delta', 'u2,active,student,Bia,Reis,,,'));
    expect(await isActive('u2')).toBe(true);
  });

  test('missing students are deactivated only when asked, and only up to the number given', async () => {
    const onlyAna = bundle('bulk', ANA);
    const refusal = async (file, most) =>
      (await upload(api, 'students', file, `deactivateMissing=${most}`)).body.reason;
    expect(await students(onlyAna)).toEqual(outcome({ unchanged: 1 }));
    expect(await refusal(onlyAna, 0)).toBe('too_many_missing');
    expect(await refusal(bundle('bulk'), 9)).toBe('incomplete_roster');
    expect(await refusal(bundle('delta', ANA), 9)).toBe('unreadable_file');
    const withBadRow = lines('matricula,name,cpf', '001,Ana Maria Lima,', 'u2,Bia,1');
    expect(await students(withBadRow, 'deactivateMissing=9')).toMatchObject({
      deactivated: 0,
      rejected: [{ row: 3 }],
    });
    expect(await students(onlyAna, 'deactivateMissing=1&dryRun=true')).toMatchObject({
      deactivated: 1,
    });
    expect(await isActive('u2')).toBe(true);

    expect(await students(onlyAna, 'deactivateMissing=1')).toMatchObject({ deactivated: 1 });
    expect([await isActive('001'), await isActive('u2')]).toEqual([true, false]);
  });

  test('version 1.2 takes roles from their own file', async () => {
    const file = zip({
      'manifest.csv': manifest('1.2', 'bulk'),
      'users.csv': lines(
        'sourcedId,givenName,familyName',
        'u3,Davi,Luz',
        't2,Eva,Paz',
        'u4,Gil,Sá',
      ),
      'roles.csv': lines('userSourcedId,role', 'u3,student', 'u3,aide', 't2,teacher'),
    });
    const rejected = [{ row: 4, reason: expect.stringMatching(/^role: /) }];
    expect(await students(file)).toEqual(outcome({ created: 1, notStudents: 1, rejected }));
    expect(await isActive('u3')).toBe(true);
  });

  test('a complete list names those it deactivates, and spares the suspended, rejected rows and those added by hand', async () => {
    const header = 'matricula,name,cpf,card';
    const stays = ['held,Ana,,', '0042,Rui Dias,,', 'typo,Eva,39053344705,', '900,Gil,,'];
    await students(lines(header, ...stays, 'leaver,Davi,,L1'), 'deactivateMissing=9');
    await edit(api, 'students', await studentCalled(api, 'held'), { active: false });
    await api.student({ matricula: 'guest', name: 'Visiting Professor' });
    await api.student({ matricula: 'late', name: 'Late Enrolment' });

    const rows = [
      'held,Ana,,',
      '42,Rui Dias,,',
      'tpyo,Eva,39053344705,',
      '90-0,Gil,,',
      'new,Lia,,',
    ];
    const file = lines(header, ...rows, 'late,Late Enrolment,,', 'heir,Noa,,L1');
    for (const query of ['deactivateMissing=1&dryRun=true', 'deactivateMissing=1']) {
      expect(await students(file, query)).toMatchObject({
        deactivated: 1,
        changes: [
          { action: 'created', key: 'new', name: 'Lia' },
          { action: 'deactivated', key: 'leaver', name: 'Davi' },
        ],
        spared: [{ key: 'guest', name: 'Visiting Professor' }],
        overruled: [{ row: 2, reason: expect.stringContaining('suspended by staff') }],
        rejected: [{ row: 3 }, { row: 4 }, { row: 8 }],
      });
    }
    const active = (await api.all('/students')).filter((it) => it.active).map((it) => it.matricula);
    expect(active.sort()).toEqual(['0042', '900', 'guest', 'late', 'new', 'typo']);

    // Once a complete list has included them, they are no longer spared.
    expect((await students(lines(header, ...rows), 'deactivateMissing=1')).changes).toEqual([
      { action: 'deactivated', key: 'late', name: 'Late Enrolment' },
    ]);
    const unreadable = lines(header, ...rows, '2.02E+11,Nobody,,');
    expect((await upload(api, 'students', unreadable, 'deactivateMissing=9')).body).toMatchObject({
      reason: 'incomplete_roster',
      message: expect.stringMatching(/^Row 7 /),
    });
  });
}
