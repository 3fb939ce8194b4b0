import { imported, lines, upload, zip } from '../reports/files.js';
import { signInTeacher } from '../timetable/support.js';
import { enrolledIn, enrolmentsOf } from './support.js';

const USERS = lines(
  'sourcedId,role,username,givenName,familyName,identifier,email,password',
  'u1,student,,Ana,Lima,00881,,dummy',
  'u2,student,,Bia,Reis,00882,,dummy',
  'u3,student,,Caio,Melo,00883,,dummy',
  't1,teacher,rprado,Rui,Prado,,rui@bundle.example,dummy,one too many',
  't2,teacher,esa,Eva,Sá,,Eva@bundle.example,dummy',
);

const CLASSES = lines(
  'title,sourcedId,classCode,termSourcedId,status',
  'Álgebra,c1,ALG-881,t,',
  'Física A,c2,FIS-881,t,',
  'Física B,c3,FIS-881,t,',
  'Seminário,c4,,t,',
);

const bundle = (mode, ...enrollments) =>
  zip({
    'manifest.csv': lines(
      'propertyName,value',
      'oneroster.version,1.1',
      `file.users,${mode}`,
      `file.enrollments,${mode}`,
    ),
    'users.csv': USERS,
    'classes.csv': CLASSES,
    'enrollments.csv': lines(
      'sourcedId,status,classSourcedId,userSourcedId,role,beginDate,endDate',
      ...enrollments,
    ),
  });

export function enrolmentBundles({ api }) {
  const send = (file, query?) => imported(api, 'enrolments', file, query);
  const teachersOf = async (code) => (await api.read(`/classes/${code}`)).teachers;

  test('a bundle brings classes, teachers and enrolments, and a delta changes only what it names', async () => {
    const teacher = await signInTeacher(api, 'rprado');
    const file = bundle(
      'bulk',
      'e1,,c1,u1,Student,,',
      'e2,,c1,u2,student,2080-03-04,2080-03-11',
      'e3,,c2,u3,student,,',
      'e4,,c1,t1,teacher,,',
      'e5,,c1,t2,teacher,,',
      'e6,,c1,t2,proctor,,',
      'e7,,c9,u1,student,,',
    );
    await imported(api, 'students', file);
    const preview = await send(file, 'dryRun=true');
    expect(preview).toMatchObject({
      created: 3,
      notStudents: 1,
      bundle: { newClasses: ['ALG-881', 'FIS-881 (c2)', 'FIS-881 (c3)', 'c4'], teachersAdded: 2 },
      warnings: [{ code: 'class_code_shared' }, { code: 'class_code_shared' }],
      rejected: [{ row: 8, reason: expect.stringMatching(/^classSourcedId: is not in/) }],
    });
    expect((await api.get('/classes/ALG-881')).status).toBe(404);
    expect(await send(file)).toEqual(preview);
    expect(await send(file)).toMatchObject({
      unchanged: 3,
      bundle: { classesCreated: 0, teachersAdded: 0, teachersRemoved: 0 },
    });

    const [, { startsAt, endsAt, timeZone }] = await enrolmentsOf(teacher, 'ALG-881');
    expect([startsAt, endsAt].map((it) => new Date(it).toLocaleString('sv', { timeZone }))).toEqual(
      ['2080-03-04 00:00:00', '2080-03-11 00:00:00'],
    );
    expect(await teachersOf('ALG-881')).toMatchObject([
      { username: 'eva@bundle.example', name: 'Eva Sá', hasAccount: false },
      { username: 'rprado', hasAccount: true },
    ]);

    const delta = bundle('delta', 'e1,tobedeleted,c1,u1,student,,', 'e4,inactive,c1,t1,teacher,,');
    expect((await upload(api, 'enrolments', delta, 'endMissing=9')).status).toBe(400);
    expect(await send(delta)).toMatchObject({ ended: 1, missingCount: 0 });
    expect(await enrolledIn(api, 'ALG-881')).toEqual(['00882']);
    expect(await teachersOf('ALG-881')).toMatchObject([{ name: 'Eva Sá' }]);
  });
}
