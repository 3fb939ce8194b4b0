import { studentLink } from '../people/support.js';

const [CPF, WRITTEN, MASKED] = ['86288366757', '862.883.667-57', '***.***.667-**'];

export function cpfs({ api }) {
  let student, staff;
  beforeAll(async () => {
    const fields = { matricula: 'masked-one', name: 'Iara Mascarenhas', cpf: CPF };
    [student, staff] = await Promise.all([api.student(fields), api.issue('staff')]);
  });
  const read = (caller) => caller.read(`/students/${student.id}`);

  test('only an administrator and the student see it whole', async () => {
    const phone = await api.issue('student', { studentId: student.id });
    const seen = await Promise.all([api, phone, staff].map(read));
    expect(seen.map(({ cpf }) => cpf)).toEqual([CPF, CPF, MASKED]);
  });

  test("a clerk who opens a student's link sees no more than before, even once it is renewed", async () => {
    const seenThroughLinkOf = async (issuer) => {
      const { token } = (await (await studentLink(issuer, student)).redeem()).body;
      const phone = api.as((await api.as(token).ok('POST', '/sessions')).token);
      const own = `/students/${student.id}`;
      const paths = [`${own}/data`, `/checkin/history/${student.id}`, `${own}/attendance`];
      const replies = await Promise.all(paths.map((it) => phone.get(it)));
      return [(await read(phone)).cpf, ...replies.map(({ status }) => status)];
    };
    const ofOneBuilding = await api.issue('staff', { buildings: ['Annex'] });
    expect(await Promise.all([api, staff, ofOneBuilding].map(seenThroughLinkOf))).toEqual([
      [CPF, 200, 200, 200],
      [MASKED, 403, 200, 200],
      [MASKED, 403, 403, 403],
    ]);
  });

  test('staff find a student by a whole CPF, and learn nothing from a part of one', async () => {
    const find = (caller, q) => caller.all(`/students/search?q=${encodeURIComponent(q)}`);
    for (const q of [CPF, WRITTEN, '862 883 667 57', `iara ${WRITTEN}`]) {
      expect(await find(staff, q)).toMatchObject([{ id: student.id, cpf: MASKED }]);
    }
    for (const q of ['mascarenhas 862', 'mascarenhas 8628836675']) {
      expect([await find(staff, q), await find(api, q)]).toEqual([[], [student]]);
    }
    const { items } = await staff.ok('POST', '/students/lookup', { identificationValue: WRITTEN });
    expect(items).toEqual([
      {
        id: student.id,
        name: student.name,
        matricula: student.matricula,
        identificationMethod: 'CPF',
      },
    ]);
  });

  test('a masked one that is sent back, in an edit or a file, is refused and changes nothing', async () => {
    const edit = await api.patch(`/students/${student.id}`, student.version, { cpf: MASKED });
    expect(edit).toMatchObject({ status: 400, body: { errors: [{ field: 'cpf' }] } });
    const file = `matricula,name,cpf\n${student.matricula},${student.name},${MASKED}\nmasked-two,Rui,\n`;
    expect(await api.ok('POST', '/students/import', file)).toMatchObject({
      rejected: [{ row: 2, reason: expect.stringContaining('cpf') }],
    });
    expect((await read(api)).cpf).toBe(CPF);
  });
}
