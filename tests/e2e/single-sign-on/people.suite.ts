import { times } from '../support/eventually.js';
import { account, RULES } from './support.js';

export function people(signOn) {
  const { api, visit, finish, signIn, refusalOf, identityOf, isSignedOut, setRules } = signOn;
  const userNamed = async (username) => (await api.read(`/users?username=${username}`)).items[0];
  const link = async (person, owner) =>
    api.ok('PUT', `/single-sign-on/identities/${(await identityOf(person)).id}/link`, owner);
  const actionsAbout = async (id) =>
    (await api.all('/audit')).filter((it) => it.subject.id === id).map((it) => it.action);

  test('the first sign-in makes a user, whose role then follows the claims', async () => {
    const person = account({ name: 'Ana Li', preferred_username: 'Ana.Li', groups: ['/library'] });
    const clerk = await signIn(person);
    expect(clerk.me).toMatchObject({ name: 'Ana Li', role: 'staff', buildings: ['Library'] });
    const elsewhere = await signIn(person);
    expect((await clerk.get('/me')).status).toBe(200);

    const operator = await signIn({ ...person, groups: [], roles: ['Sync'] });
    expect(operator.me).toMatchObject({ role: 'operator', buildings: null, connections: ['erp'] });
    await Promise.all([clerk, elsewhere].map(isSignedOut));

    const teacher = await signIn({ ...person, groups: ['/faculty'] });
    const user = await userNamed('ana.li');
    expect(user).toMatchObject({ role: 'teacher', hasPassword: false });
    expect(await refusalOf({ ...person, groups: [] })).toBe('sign_on_unmapped');
    await isSignedOut(teacher);
    expect(await actionsAbout(user.id)).toEqual(
      expect.arrayContaining(['identity.linked', 'user.edited', 'identity.refused']),
    );
    expect(await api.all(`/audit?actor=${user.id}`)).toContainEqual(
      expect.objectContaining({ action: 'session.started' }),
    );
  });

  test('two first sign-ins at once, and a later one with another address, are one user', async () => {
    const person = account({ groups: ['/faculty'], email: 'old@example.edu' });
    const before = await api.all('/users');
    const returns = await times(2, () => visit(person));
    const replies = await Promise.all(returns.map(finish));
    expect(replies.map(({ status }) => status)).toEqual([201, 201]);
    await signIn({ ...person, email: 'new@example.edu', preferred_username: 'renamed' });
    expect(await api.all('/users')).toHaveLength(before.length + 1);
    expect(await userNamed('renamed')).toBeUndefined();
  });

  test('neither a username nor an email leads into an existing user, until an administrator links it', async () => {
    const username = 'boss@example.edu';
    const boss = await api.ok('POST', '/users', { username, name: 'Boss', role: 'admin' });
    const namesake = account({ preferred_username: username, groups: ['/faculty'] });
    const byEmail = { sub: 'by-email', email: username, email_verified: true, groups: ['/it'] };
    expect(await refusalOf(namesake)).toBe('sign_on_username_taken');
    expect(await refusalOf(byEmail)).toBe('sign_on_username_taken');
    expect(await refusalOf(account({ email: 'head@example.edu' }))).toBe('sign_on_unmapped');

    const own = account({ email: username, email_verified: true });
    expect(await refusalOf(own)).toBe('sign_on_unmapped');
    const refused = await api.all('/single-sign-on/identities?refused=true');
    const { id } = await identityOf(own);
    expect(refused.find((it) => it.id === id).refusal.code).toBe('sign_on_unmapped');
    expect(await api.read(`/single-sign-on/identities/${id}/claims`)).toEqual({
      claims: { ...own, iss: signOn.issuerAt('/plain') },
      missingClaims: ['groups', 'roles', 'matricula'],
    });
    await link(own, { userId: boss.id });
    const session = await signIn(own);
    expect(session.me).toMatchObject({ name: 'Boss', role: 'admin' });

    // The account was made anew at the provider.
    const anew = account({ groups: ['/it'] });
    expect(await refusalOf({ ...anew, groups: [] })).toBe('sign_on_unmapped');
    await link(anew, { userId: boss.id });
    await isSignedOut(session);
    expect(await refusalOf(own)).toBe('sign_on_unmapped');
    expect((await signIn(anew)).me).toMatchObject({ name: 'Boss', role: 'admin' });
    expect(await refusalOf({ ...anew, groups: [] })).toBe('sign_on_unmapped');
    expect(await actionsAbout(boss.id)).toContain('identity.unlinked');
  });

  test('a session outlives the account at the provider only until it expires or the user is disabled', async () => {
    const person = account({ groups: ['/library'] });
    const clerk = await signIn(person);
    expect(Date.parse(clerk.expiresAt) - Date.now()).toBeLessThanOrEqual(3_600_000);
    expect(await refusalOf(null)).toBe('sign_on_denied');

    const user = await userNamed(person.preferred_username);
    await api.patch(`/users/${user.id}`, user.version, { disabled: true });
    await isSignedOut(clerk);
    expect(await refusalOf(person)).toBe('sign_on_disabled');
    await api.ok('DELETE', `/users/${user.id}`);
    expect(await identityOf(person)).toBeUndefined();
  });

  test('new rules sign out those whom they change, and may not rest on what people edit', async () => {
    const clerk = await signIn(account({ groups: ['/library'] }));
    const teacher = await signIn(account({ groups: ['/faculty'] }));
    const { version } = await setRules({ roles: RULES.roles.filter((it) => it.role !== 'staff') });
    await isSignedOut(clerk);
    expect((await teacher.get('/me')).status).toBe(200);

    const put = (rules, headers?) => api.send('PUT', '/single-sign-on/rules', rules, headers);
    const editable = await put({
      roles: [{ claim: 'name', values: ['Ana'], role: 'admin' }],
      students: { claim: 'preferred_username', field: 'matricula' },
    });
    expect(editable.body.errors.map(({ field, code }) => `${field} ${code}`)).toEqual([
      'roles.0.claim claim_editable',
      'students.claim claim_editable',
    ]);
    expect((await put(RULES, { 'if-match': `"${version - 1}"` })).status).toBe(412);
    await setRules(RULES);
  });

  test("an administrator's test shows the claims and the role, and stores nothing", async () => {
    const person = account({ groups: ['/faculty'] });
    const tested = await api.ok('POST', '/single-sign-on/test', await visit(person));
    expect(tested).toMatchObject({ claims: person, role: 'teacher', refusal: null });
    expect(await identityOf(person)).toBeUndefined();
    expect(await userNamed(person.preferred_username)).toBeUndefined();
  });

  test('a student is found by a claim, and no second account takes their record', async () => {
    const student = await api.student();
    const person = account({ matricula: student.matricula });
    const own = await signIn(person);
    expect(own.me).toMatchObject({ role: 'student', studentId: student.id });
    expect((await signIn({ ...person, matricula: 'renumbered' })).me.studentId).toBe(student.id);
    const { matricula } = student;
    expect(await refusalOf(account({ preferred_username: matricula }))).toBe('sign_on_unmapped');

    const second = account({ matricula });
    expect(await refusalOf(second)).toBe('sign_on_student_taken');
    await link(second, { studentId: student.id });
    await isSignedOut(own);
    expect((await signIn(second)).me.studentId).toBe(student.id);
    expect(await refusalOf(person)).toBe('sign_on_student_taken');
  });

  test('an address finds a student only if it is verified, and is on one record', async () => {
    await setRules({ ...RULES, students: { claim: 'email', field: 'email' } });
    const student = await api.student({ email: 'Bia@example.edu' });
    await times(2, () => api.student({ email: 'twins@example.edu' }));
    const person = account({ email: 'bia@example.edu' });
    const twin = account({ email: 'twins@example.edu', email_verified: true });
    expect(await refusalOf(person)).toBe('sign_on_unmapped');
    expect((await signIn({ ...person, email_verified: true })).me.studentId).toBe(student.id);
    expect(await refusalOf(twin)).toBe('sign_on_several_students');
    await setRules(RULES);
  });

  test("a student's claims are in their copy, and go with an erasure or a deletion", async () => {
    const [erased, deleted, kept] = await api.students(3);
    const [first, second, third] = [erased, deleted, kept].map(({ matricula }) =>
      account({ matricula }),
    );
    const refused = account({ matricula: erased.matricula });
    const own = await signIn(first);
    await signIn(second);
    await signIn(third);
    expect(await refusalOf(refused)).toBe('sign_on_student_taken');
    expect(await own.read(`/students/${erased.id}/data`)).toMatchObject({
      signInAccounts: [{ claims: first }],
    });

    await api.ok('POST', `/students/${erased.id}/erase`);
    await api.ok('DELETE', `/students/${deleted.id}`);
    expect(await refusalOf(first)).toBe('sign_on_unmapped');
    const left = await Promise.all([first, refused, second, third].map(identityOf));
    expect(left.map((it) => it?.studentId)).toEqual([undefined, undefined, undefined, kept.id]);
    expect(left.filter(Boolean)).toHaveLength(1);
    expect(JSON.stringify(await api.all('/audit'))).not.toContain(first.preferred_username);
  });
}
