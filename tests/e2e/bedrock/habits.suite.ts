import { markedText, marker, projectOf, quotesOf, tokensCharged, useBedrock } from './support.js';

const AT_ONCE = 3;
const SMALL = { chunkCharacters: 2000 };

const ending = ({ calls }, how) => calls.filter((it) => it.ending === how);

export function habits({ api }) {
  const connect = useBedrock(api);
  const { markers, text } = markedText('habit', 12);
  let project;
  beforeAll(async () => {
    project = await projectOf(api, { 'a.txt': text });
  });

  test.concurrent(
    'a model that thinks first is given room once, and no input is split',
    async () => {
      const bedrock = await connect({ simulator: { thinkingTokens: 6000 } });
      const { runtime } = bedrock;
      const { status, report } = await bedrock.analyse(project);
      expect([status.status, quotesOf(report)]).toEqual(['completed', markers]);
      expect(runtime.calls.map((it) => [it.maxTokens, it.ending])).toEqual([
        [4000, 'max_tokens'],
        ...Array(3).fill([20_000, 'end_turn']),
      ]);
      expect(runtime.calls[1].prompt).toBe(runtime.calls[0].prompt);
      expect(report.tokens).toMatchObject(tokensCharged(runtime));

      expect((await bedrock.ask(project, 'What is owed?')).status).toBe(200);
      expect(runtime.calls).toHaveLength(5);
    },
  );

  test.concurrent(
    'one that thinks past all its room stops the job after a few calls, until it is given more',
    async () => {
      const bedrock = await connect({ simulator: { thinkingTokens: 25_000 }, settings: SMALL });
      const { job, status, report } = await bedrock.analyse(project);
      expect(status.failures.length).toBeGreaterThan(10);
      expect(new Set(status.failures.map(({ code }) => code))).toEqual(
        new Set(['thought_too_long']),
      );
      expect(report.documents).toMatchObject([{ status: 'not_analysed' }]);
      // Those that were under way when each of the two things was learnt, and the one that showed it.
      expect(bedrock.runtime.calls.length).toBeLessThanOrEqual(2 * AT_ONCE + 1);

      await bedrock.edit({ settings: { thinkingTokens: 30_000 } });
      await api.ok('POST', `/jobs/${job}/retry`);
      const after = await bedrock.finish(job);
      expect([after.status.status, quotesOf(after.report)]).toEqual(['completed', markers]);
    },
  );

  test.concurrent("room to think stays within the model's own limit", async () => {
    const bedrock = await connect({ simulator: { thinkingTokens: 6000, outputTokens: 8192 } });
    expect((await bedrock.ask(project, 'What does habit-3 say?')).status).toBe(200);
    expect(bedrock.runtime.calls.map(({ maxTokens }) => maxTokens)).toEqual([4000, 20_000, 8192]);
  });

  test.concurrent('a model that takes no system prompt answers and analyses', async () => {
    const bedrock = await connect({ simulator: { systemPrompts: false } });
    const small = await projectOf(api, { 'a.txt': marker('mistral') });
    expect((await bedrock.ask(small, 'What is owed?')).body).toMatchObject({
      answer: marker('mistral'),
      citations: [{ verified: true }],
    });
    expect(quotesOf((await bedrock.analyse(project)).report)).toEqual(markers);
    expect(ending(bedrock.runtime, 'ValidationException')).toHaveLength(1);
  });

  test.concurrent('a refusal that goes on once it has been heeded fails the question', async () => {
    const bedrock = await connect();
    const message = "This model doesn't support system messages.";
    bedrock.runtime.onCall = () => ({ status: 400, name: 'ValidationException', message });
    expect((await bedrock.ask(project, 'What is owed?')).body.reason).toBe('not_answered');
    expect(bedrock.runtime.calls).toHaveLength(2);
  });
}
