import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, times } from '../support/eventually.js';
import {
  holdCalls,
  markedText,
  marker,
  pdfOf,
  projectOf,
  quotesOf,
  useBedrock,
} from './support.js';

const QUESTION = 'What does marker 0-pdf say?';

async function caseFile(user) {
  const large = markedText(`${user}-large`, 240, 200);
  const names = Array.from({ length: 43 }, (_, n) => `${user}-${n}`);
  const files = {
    ...Object.fromEntries(names.map((name) => [`${name}.md`, `# Note\n\n${marker(name)}`])),
    'large.txt': large.text,
    'résumé do João.pdf': await pdfOf(['Cover.', marker(`${user}-pdf`)]),
  };
  expect(Buffer.byteLength(large.text)).toBeGreaterThan(2 * 2 ** 20);
  return { files, markers: [...names.map(marker), ...large.markers, marker(`${user}-pdf`)] };
}

export function sixUsers(catraca) {
  const { api } = catraca;
  const connect = useBedrock(api);

  test('analyse 45 documents each at once, through throttling, truncation and a kill', async () => {
    const { runtime, connection, ask } = await connect({
      simulator: { latencyMs: 5, throttleEvery: 149, truncateEvery: 23 },
      settings: { chunkCharacters: 120_000 },
      timeoutMs: 5000,
    });
    const users = await times(6, async (n) => {
      const [user, { files, markers }] = await Promise.all([api.issue('operator'), caseFile(n)]);
      return { user, markers, project: await projectOf(user, files) };
    });
    const opening = holdCalls(runtime);
    const starting = times(6, async (n) => {
      const body = { connection, question: 'Analise exaustivamente os valores' };
      const reply = await users[n].user.post(`/projects/${users[n].project}/ask`, body);
      expect(reply.status).toBe(202);
      return reply.body.id;
    });

    await eventually(() => expect(opening.held.length).toBeGreaterThanOrEqual(3));
    opening.releaseAll();
    const jobs = await starting;
    await eventually(() => expect(runtime.calls.length).toBeGreaterThan(30));
    expect((await ask(users[0].project, QUESTION)).body.answer).toBe(marker('0-pdf'));

    const gate = holdCalls(runtime);
    await eventually(() => expect(gate.held.length).toBeGreaterThan(0));
    await Promise.all(catraca.of('sync').map((it) => it.kill()));
    // The simulator still finishes the killed processes' calls, before their deadline.
    await Promise.all([catraca.startAll(), sleep(3000).then(gate.releaseAll)]);

    for (const [n, { user, markers }] of users.entries()) {
      const status = await user.jobEnds(jobs[n], 150_000);
      expect(status).toMatchObject({ status: 'completed', failures: [] });
      const report = await user.read(`/jobs/${jobs[n]}/report`);
      expect(report.coverage).toMatchObject({ documents: 45, analysed: 45 });
      expect(quotesOf(report).sort()).toEqual(markers.sort());
      expect(report.amounts.at(-1).citation).toMatchObject({
        document: 'résumé do João.pdf',
        place: 'page 2',
        verified: true,
      });
    }

    const paid = runtime.calls.filter(({ usage }) => usage).map(({ prompt }) => prompt);
    const repeats = paid.length - new Set(paid).size;
    expect(repeats).toBeGreaterThan(0);
    expect(repeats).toBeLessThanOrEqual(3);
    expect(runtime.mostAtOnce).toBe(3);
    expect([runtime.requests.refused, runtime.tokens.refused]).toEqual([0, 0]);
    expect(new Set(runtime.calls.map(({ ending }) => ending))).toEqual(
      new Set(['end_turn', 'max_tokens', 'ThrottlingException']),
    );
  }, 240_000);
}
