import { setImmediate as nextTurn } from 'node:timers/promises';
import { HashingQueue } from './hashing-queue.js';
import { hashPassword, matchesHash } from './hashing.js';
import { isEasyToGuess, newPasswordField } from './password-rules.js';
import { Passwords } from './passwords.js';

describe('a hash', () => {
  test('holds its cost and a salt, and takes accents however they were composed', async () => {
    const stored = await hashPassword('pão de queijo às três');
    expect(stored).toMatch(/^\$scrypt\$ln=14,r=8,p=5\$/);
    expect(await matchesHash('pão de queijo às três'.normalize('NFD'), stored)).toBe(true);
    expect(await matchesHash('pao de queijo as tres', stored)).toBe(false);
    const cheap = () => hashPassword('same', { ln: 4, r: 8, p: 1 });
    expect(await cheap()).not.toBe(await cheap());
  });

  test("of another cost still matches, even past Node's own bound on memory", async () => {
    expect(await matchesHash('kept', await hashPassword('kept', { ln: 15, r: 8, p: 1 }))).toBe(
      true,
    );
  });

  test('that is missing matches nothing, and is worked out off the main thread', async () => {
    const answer = matchesHash('', null);
    expect(await Promise.race([answer, nextTurn('free')])).toBe('free');
    expect(await answer).toBe(false);
  });
});

describe('a new password', () => {
  const owner = { username: 'ana.souza@campus.example', name: 'Ana Conceição Souza' };

  test('has 15 characters or more, of any kind, and may have 64', () => {
    const texts = ['x'.repeat(14), '🔑'.repeat(8), 'só letras miúdas', 'x'.repeat(64)];
    const taken = texts.map((it) => newPasswordField.safeParse(it).success);
    expect(taken).toEqual([false, false, true, true]);
  });

  test.each([
    'passwordpassword',
    '123456789012345',
    'qwertyuiop123456',
    '1qaz2wsx3edc4rfv',
    'zzzzzzzzzzzzzzzz',
    'gatogatogatogato',
    'Minha senha 2026!',
    'AnaConceicaoSouza1',
    'ana.souza@campus.example',
  ])('is not %s', (password) => expect(isEasyToGuess(password, owner)).toBe(true));

  test.each([
    'janela azul do moinho',
    'ana rides a green ferry',
    '839104726650183',
    '窓の外で猫が静かに眠っている午後',
  ])('may be %s', (password) => expect(isEasyToGuess(password, owner)).toBe(false));
});

describe('guesses at one username', () => {
  async function target() {
    const passwords = new Passwords({ settings: {}, deriveKey: () => Buffer.alloc(32) });
    const user = { passwordHash: await hashPassword('right', { ln: 4, r: 8, p: 1 }) };
    const give = (password, ip) =>
      passwords
        .isRight({ username: 'ana', password }, user, { ip, headers: {} })
        .catch((it) => it.status);
    const guessesLetIn = async (ipOf) => {
      const answers = await Promise.all(
        Array.from({ length: 100 }, (_, n) => give('wrong', ipOf(n))),
      );
      return answers.filter((it) => it === false).length;
    };
    return { give, guessesLetIn };
  }

  test('from one address stop at its allowance, and keep nobody out at another', async () => {
    const { give, guessesLetIn } = await target();
    expect(await guessesLetIn(() => '192.0.2.1')).toBe(10);
    expect([await give('right', '192.0.2.1'), await give('right', '192.0.2.2')]).toEqual([
      429,
      true,
    ]);
  });

  test('from a few addresses that spend the shared allowance keep out no browser that is new', async () => {
    const { give, guessesLetIn } = await target();
    expect(await guessesLetIn((n) => `192.0.2.${n % 4}`)).toBeGreaterThanOrEqual(30);
    expect(await give('right', '192.0.2.200')).toBe(true);
  });

  test('from many addresses share one allowance', async () => {
    expect(await (await target()).guessesLetIn((n) => `192.0.2.${n}`)).toBe(40);
  });
});

describe('the queue', () => {
  const stranger = (id) => ({ id, isStranger: true });

  test('runs one hash at a time, by turns, with strangers last, and goes on after a failure', async () => {
    const queue = new HashingQueue();
    const [order, running] = [[], new Set()];
    const hash = (asker) =>
      queue.run(asker, async () => {
        order.push(`${asker.id}${running.size}`);
        running.add(asker);
        await nextTurn();
        running.delete(asker);
        if (asker.id === 'b') throw new Error('failed');
      });
    const askers = [...[...'aaaab'].map(stranger), { id: 'known', isStranger: false }];
    await Promise.allSettled(askers.map(hash));
    expect(order).toEqual(['a0', 'known0', 'a0', 'b0', 'a0', 'a0']);
  });

  test('refuses a flood, from one address or many, and still takes a known browser', async () => {
    const queue = new HashingQueue();
    const served = async (askers) => {
      const ends = await Promise.allSettled(askers.map((it) => queue.run(it, nextTurn)));
      return ends.map(({ status }) => status === 'fulfilled');
    };
    const one = await served([...Array(100).fill(stranger('a')), stranger('b')]);
    expect([one.filter(Boolean).length, one.at(-1)]).toEqual([34, true]);
    const crowd = Array.from({ length: 400 }, (_, n) => stranger(String(n)));
    const many = await served([...crowd, { id: 'known', isStranger: false }]);
    expect([many.filter(Boolean).length, many.at(-1)]).toEqual([258, true]);
  });
});
