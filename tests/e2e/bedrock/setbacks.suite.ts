import { markedText, marker, projectOf, quotesOf, useBedrock } from './support.js';

const error = (status, name) => ({ status, name, message: 'Simulated.' });

export function setbacks(catraca) {
  const { api } = catraca;
  const connect = useBedrock(api);

  test.concurrent(
    'temporary errors are retried by the engine and not the SDK, and the limiter sees every call',
    async () => {
      const bedrock = await connect();
      const troubles = [
        error(503, 'ServiceUnavailableException'),
        error(429, 'ModelNotReadyException'),
        error(424, 'ModelErrorException'),
        { text: ' ' },
      ];
      bedrock.runtime.onCall = () => troubles.shift();
      await bedrock.edit({ limits: [{ kind: 'rolling', limit: 100, window: '1h' }] });
      const { status, report } = await bedrock.analyse(
        await projectOf(api, { 'a.txt': marker(1) }),
      );
      expect(status.status).toBe('completed');
      expect(quotesOf(report)).toEqual([marker(1)]);
      expect(bedrock.runtime.calls).toHaveLength(7);
      const quota = await api.read(`/connections/${bedrock.connection}/quota`);
      expect(quota.rules[0].used).toBe(7);
    },
  );

  test.concurrent(
    'input that is too long, or that the model keeps timing out on, is split',
    async () => {
      const { markers, text } = markedText('long', 8);
      const bedrock = await connect({ simulator: { contextTokens: 3000 } });
      bedrock.runtime.onCall = ({ prompt }) =>
        prompt.length > 6000 ? error(408, 'ModelTimeoutException') : undefined;
      const { report } = await bedrock.analyse(await projectOf(api, { 'a.txt': text }));
      expect(quotesOf(report)).toEqual(markers);
      expect(new Set(bedrock.runtime.calls.map(({ ending }) => ending))).toEqual(
        new Set(['ValidationException', 'ModelTimeoutException', 'end_turn']),
      );
    },
  );

  test.concurrent(
    'a filtered reply leaves its document not analysed, until the job is retried',
    async () => {
      const project = await projectOf(api, { 'a.txt': marker('a'), 'b.txt': marker('b') });
      const bedrock = await connect();
      bedrock.runtime.onCall = ({ prompt }) =>
        prompt.includes('from b.txt') ? { stopReason: 'content_filtered' } : undefined;
      const { job, status, report } = await bedrock.analyse(project);
      expect(status.failures).toMatchObject([
        { task: 'b.txt, passages 1-1', cause: 'Bedrock withheld the reply (content_filtered)' },
      ]);
      expect(report.documents).toMatchObject([{ status: 'analysed' }, { status: 'not_analysed' }]);

      bedrock.runtime.onCall = undefined;
      await api.ok('POST', `/jobs/${job}/retry`);
      const after = await bedrock.finish(job);
      expect(after.status.status).toBe('completed');
      expect(after.report.themes).toMatchObject([{ findings: [1, 2] }]);
    },
  );

  test.concurrent("a job waits, and says why, when the day's tokens have run out", async () => {
    const bedrock = await connect({ simulator: { tokensPerDay: 1 } });
    const job = await bedrock.start(await projectOf(api, { 'a.txt': marker('day') }));
    await api.jobReaches(job, { status: 'waiting', waiting: { reason: 'daily_token_quota' } });
    expect(bedrock.runtime.calls).toHaveLength(1);

    bedrock.runtime.dailyTokens.limit = 1_000_000;
    await api.ok('POST', `/jobs/${job}/resume`);
    await api.jobReaches(job, { status: 'completed' });
  });

  test.concurrent('refused credentials pause the job until an API key replaces them', async () => {
    const bedrock = await connect({ secrets: { accessKeyId: 'WRONG', secretAccessKey: 'wrong' } });
    const job = await bedrock.start(await projectOf(api, { 'a.txt': marker('key') }));
    const detail = expect.stringContaining('AccessDeniedException');
    await api.jobReaches(job, { status: 'paused', waiting: { detail } });
    await bedrock.edit({ secrets: { apiKey: bedrock.apiKey } });
    await api.jobReaches(job, { status: 'completed' });
  });
}
