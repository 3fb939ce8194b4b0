import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { runCatraca } from '../support/catraca-process.js';
import { eventually } from '../support/eventually.js';
import { account, PUBLIC_URL, RULES, TENANT } from './support.js';

/** Each test starts the server again with other settings. */
export function providers(signOn) {
  const { catraca, api, start, signIn, refusalOf, identityOf, restartWith, issuerAt } = signOn;
  const entra = (claims) => account({ tid: TENANT, oid: randomUUID(), ...claims });
  const signOutPage = async ({ idToken }) =>
    (await api.ok('POST', '/single-sign-on/sign-out', { idToken })).url;

  test('a restore undoes neither a relink nor a change of the rules', async () => {
    const [server] = catraca.processes;
    const run = (...args) => runCatraca(args, server.env, catraca.folder);
    const { id: studentId, matricula } = await api.student();
    const [former, later] = [account({ matricula }), account({ matricula })];
    await signIn(former);
    await refusalOf(later);
    const backup = join(catraca.folder, 'backup');
    expect(await run('backup', backup)).toMatchObject({ code: 0 });
    const { id } = await identityOf(later);
    await api.ok('PUT', `/single-sign-on/identities/${id}/link`, { studentId });
    const rules = await signOn.setRules({ ...RULES, usernameClaim: 'preferred_username' });

    await server.stop();
    expect(await run('restore', backup)).toMatchObject({ code: 0 });
    await server.start();
    expect(await api.read('/single-sign-on/rules')).toEqual(rules);
    expect(await refusalOf(former)).toBe('sign_on_student_taken');
    expect((await signIn(later)).me.studentId).toBe(studentId);
    await signOn.setRules(RULES);
  });

  test("Google: only the domain's own accounts get in, and there is no page to sign out at", async () => {
    await restartWith({ CATRACA_OIDC_GOOGLE_DOMAINS: 'Example.edu, aluno.example.edu' });
    const personal = account({ email: 'head@example.edu', email_verified: true });
    expect(await refusalOf(personal)).toBe('sign_on_outsider');
    expect(await refusalOf({ ...personal, hd: 'example.com' })).toBe('sign_on_outsider');
    expect(await identityOf(personal)).toBeUndefined();
    const head = await signIn({ ...personal, preferred_username: undefined, hd: 'example.edu' });
    expect(head.me).toMatchObject({ role: 'admin', name: 'head@example.edu' });
    expect(await signOutPage(head)).toBeNull();
  });

  describe('Entra ID, in place of the former provider', () => {
    let student, teacher, formerUserId;
    beforeAll(async () => {
      student = await api.student();
      teacher = account({ hd: 'example.edu', groups: ['/faculty'] });
      await signIn(account({ hd: 'example.edu', matricula: student.matricula }));
      await signIn(teacher);
      formerUserId = (await identityOf(teacher)).userId;
      await restartWith({ CATRACA_OIDC_ISSUER: issuerAt(`/${TENANT}/v2.0/`) });
    });

    test('students find their records by themselves, and a user is relinked', async () => {
      expect((await signIn(entra({ matricula: student.matricula }))).me.studentId).toBe(student.id);
      // Even the same `sub` is somebody else under another issuer.
      const moved = entra({ ...teacher, oid: teacher.sub });
      expect(await refusalOf(moved)).toBe('sign_on_username_taken');
      const { id } = await identityOf(moved);
      await api.ok('PUT', `/single-sign-on/identities/${id}/link`, { userId: formerUserId });
      await signIn(moved);
      expect(await identityOf(moved)).toMatchObject({ id, userId: formerUserId, refusal: null });
    });

    test('another tenant, a guest and an unverified email get nothing', async () => {
      const groups = ['/it'];
      expect(await refusalOf(entra({ groups, tid: randomUUID() }))).toBe('sign_on_outsider');
      expect(await refusalOf(entra({ groups, idp: 'live.com' }))).toBe('sign_on_outsider');
      expect(await refusalOf(entra({ email: 'head@example.edu' }))).toBe('sign_on_unmapped');
    });

    test('a person is their oid, and too many groups refuse them without taking their role', async () => {
      const person = entra({ groups: ['/library'] });
      const clerk = await signIn(person);
      const overage = { ...person, groups: undefined, _claim_names: { groups: 'src1' } };
      expect(
        await refusalOf({ ...overage, _claim_sources: { src1: { endpoint: PUBLIC_URL } } }),
      ).toBe('sign_on_claim_withheld');
      await signIn({ ...person, sub: 'for-another-application' });
      expect((await clerk.read('/me')).role).toBe('staff');

      expect(Object.fromEntries(new URL(await signOutPage(clerk)).searchParams)).toEqual({
        client_id: 'catraca',
        id_token_hint: clerk.idToken,
        post_logout_redirect_uri: `${PUBLIC_URL}/`,
      });
    });
  });

  test('the server starts while the provider is away, and a wrong secret is named', async () => {
    await signOn.setProvider({ isAway: true });
    await restartWith({ CATRACA_OIDC_CLIENT_SECRET: 'expired' });
    expect((await api.checkIn(await api.room(), await api.student())).status).toBe(201);
    expect((await api.read('/single-sign-on/provider')).fault.code).toBe('sign_on_unreachable');
    await signOn.setProvider({ isAway: false });
    await eventually(async () => expect((await start()).status).toBe(200));
    expect((await signOn.finish(await signOn.visit(account()))).body.code).toBe('client_refused');
  });

  test('an issuer that the provider does not call itself is refused, with both names', async () => {
    const issuer = issuerAt('/renamed');
    await restartWith({ CATRACA_OIDC_ISSUER: issuer });
    expect((await start()).body).toMatchObject({
      code: 'issuer_differs',
      params: { issuer, named: issuerAt('/plain') },
    });
  });
}
