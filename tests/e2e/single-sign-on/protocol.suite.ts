import { eventually } from '../support/eventually.js';
import { account, PUBLIC_URL } from './support.js';

export function protocol({ catraca, api, start, visit, finish, signIn, setProvider }) {
  const teacher = (claims = {}) => account({ groups: ['/faculty'], ...claims });
  const inSeconds = (seconds) => Math.floor(Date.now() / 1000) + seconds;

  test('it is the code flow with PKCE, state and nonce, and rests on no cookie', async () => {
    const [one, other] = [await start(), await start()];
    const [asked, again] = [one, other].map(({ body }) => new URL(body.url).searchParams);
    expect(Object.fromEntries(asked)).toMatchObject({
      response_type: 'code',
      code_challenge_method: 'S256',
      redirect_uri: `${PUBLIC_URL}/api/v1/single-sign-on/callback`,
    });
    for (const name of ['state', 'nonce', 'code_challenge']) {
      expect(asked.get(name)).not.toBe(again.get(name));
    }
    expect(one.body.url).not.toContain(one.body.attempt);
    expect(one.headers.has('set-cookie')).toBe(false);

    const callback = `${catraca.processes[0].url}/api/v1/single-sign-on/callback?code=a%20b&state=c`;
    const { status, headers } = await fetch(callback, { redirect: 'manual' });
    expect(`${status} ${headers.get('location')}`).toBe(
      '303 /#/single-sign-on/return?code=a%20b&state=c',
    );
  });

  test('an answer works once, and only in the browser that asked', async () => {
    const [returned, other] = [await visit(teacher()), await visit(teacher())];
    const reasonOf = async (body) => (await finish(body)).body.reason;
    expect(await reasonOf({ ...returned, attempt: other.attempt })).toBe('sign_on_expired');
    const swapped = new URLSearchParams(other.answer);
    swapped.set('code', new URLSearchParams(returned.answer).get('code'));
    expect(await reasonOf({ ...other, answer: `?${swapped}` })).toBe('sign_on_expired');

    expect((await finish(returned)).status).toBe(201);
    expect(await reasonOf(returned)).toBe('sign_on_expired');
  });

  test("a provider's clock may be a minute ahead, and one far ahead is named", async () => {
    await signIn(teacher({ nbf: inSeconds(60) }));
    const { body } = await finish(await visit(teacher({ nbf: inSeconds(3000) })));
    expect(body.code).toBe('clocks_apart');
  });

  test('while the provider is away, the doors and open sessions work, and sign-in says why not', async () => {
    const clerk = await signIn(account({ groups: ['/library'] }));
    const underWay = await visit(teacher());
    await setProvider({ isAway: true });
    try {
      expect((await finish(underWay)).body.reason).toBe('sign_on_unreachable');
      await eventually(async () => expect((await start()).body.reason).toBe('sign_on_unreachable'));
      const [room, student] = [await api.room(5, { building: 'Library' }), await api.student()];
      expect((await clerk.checkIn(room, student)).status).toBe(201);
    } finally {
      await setProvider({ isAway: false });
    }
    await eventually(async () => expect((await finish(underWay)).status).toBe(201));
    await eventually(async () => expect((await start()).status).toBe(200));
  });

  test('no claim, code or secret is logged', async () => {
    const person = teacher();
    const { idToken } = await signIn(person);
    const log = JSON.stringify(catraca.processes.map((it) => it.log));
    expect(log).toContain('/single-sign-on/finish');
    for (const text of [person.sub, idToken, 'dummy-client-secret', 'code=']) {
      expect(log).not.toContain(text);
    }
  });
}
