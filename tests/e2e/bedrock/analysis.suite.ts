import { eventually } from '../support/eventually.js';
import {
  holdCalls,
  markedText,
  marker,
  projectOf,
  quotesOf,
  tokensCharged,
  upload,
  useBedrock,
} from './support.js';

export function analysis(catraca) {
  const { api } = catraca;
  const connect = useBedrock(api);
  const SMALL = { chunkCharacters: 2000 };

  test.concurrent(
    'findings are merged over several levels with none lost, and exported as JSON and Markdown',
    async () => {
      const { markers, text } = markedText('level', 300, 1);
      const bedrock = await connect({ settings: SMALL });
      const { job, status, report } = await bedrock.analyse(
        await projectOf(api, { 'a.txt': text }),
      );

      expect(status.status).toBe('completed');
      expect(report.reduceLevels).toBeGreaterThan(1);
      expect(report.executiveSummary).toMatch(/^A simulated summary of \d+ characters.$/);
      expect(quotesOf(report)).toEqual(markers);
      expect(report.themes.flatMap(({ findings }) => findings)).toEqual(
        markers.map((_, n) => n + 1),
      );
      expect(report.tokens).toMatchObject({ ...tokensCharged(bedrock.runtime), unconfirmed: 0 });
      const kinds = (await api.results(job)).map(({ kind }) => kind);
      expect(kinds).toEqual([...bedrock.runtime.calls.map(() => 'summary'), 'report']);

      const markdown = await api.get(`/jobs/${job}/report?format=markdown`);
      expect(markdown.headers.get('content-type')).toBe('text/markdown; charset=utf-8');
      expect(markdown.text).toContain(
        `| 300 | R$ 1.250,00 | ${markers[299]} | a.txt, line 300 | “${markers[299]}” |`,
      );
    },
  );

  test.concurrent(
    'a reply that is cut off is split, then continued, and later jobs reuse the result',
    async () => {
      const { markers, text } = markedText('cut', 16, 5);
      const project = await projectOf(api, { 'a.txt': text });
      const bedrock = await connect({ settings: { maxTokens: 120 } });
      const { calls } = bedrock.runtime;
      const first = await bedrock.analyse(project);
      expect(quotesOf(first.report)).toEqual(markers);
      expect(first.report.coverage).toMatchObject({ analysed: 1, uncitedChunks: 0 });
      expect(calls.some(({ prompt }) => prompt.includes('where you stopped'))).toBe(true);

      calls.length = 0;
      const second = await bedrock.analyse(project);
      expect(calls).toEqual([]);
      expect(second.report.findings).toEqual(first.report.findings);

      await upload(api, project, 'b.txt', marker('new'));
      const third = await bedrock.analyse(project);
      expect(quotesOf(third.report)).toEqual([...markers, marker('new')]);
      expect(calls.filter(({ prompt }) => prompt.includes('from a.txt'))).toEqual([]);
    },
  );

  test.concurrent(
    'a reply in prose is kept as uncited, and an invented quote is marked',
    async () => {
      const project = await projectOf(api, { 'a.txt': 'First.', 'b.txt': 'Second.' });
      const bedrock = await connect();
      const invented = { findings: [{ kind: 'amount', text: 'Owed', quote: 'Never written.' }] };
      bedrock.runtime.onCall = ({ prompt }) => ({
        text: prompt.includes('from b.txt') ? JSON.stringify(invented) : 'Just prose.',
      });
      const { status, report } = await bedrock.analyse(project);
      expect(status.status).toBe('completed');
      expect(report).toMatchObject({
        executiveSummary: 'Just prose.',
        coverage: { analysed: 2, uncitedChunks: 1 },
        themes: [{ text: 'Just prose.', findings: [] }],
        findings: [
          { text: 'Just prose.', citation: { document: 'a.txt', verified: false } },
          { citation: { document: 'b.txt', quote: 'Never written.', verified: false } },
        ],
      });
    },
  );

  test.concurrent(
    'a job stops at its spending cap, says what it missed, and goes on under a higher one',
    async () => {
      const { markers, text } = markedText('cap', 20);
      const bedrock = await connect({ settings: { ...SMALL, maxTokens: 500, tokenCap: 9000 } });
      const { job, status, report } = await bedrock.analyse(
        await projectOf(api, { 'a.txt': text }),
      );
      const { input, output } = tokensCharged(bedrock.runtime);
      expect(input + output).toBeLessThanOrEqual(9000);
      expect(input + output).toBeGreaterThan(4500);
      expect(status.failures[0].cause).toBe('The job stopped at its spending cap of 9000 tokens');
      expect(report).toMatchObject({
        stoppedAtCap: true,
        executiveSummary: null,
        documents: [{ status: 'partly_analysed', reason: 'The job stopped at its spending cap' }],
      });

      expect((await api.read(`/jobs/${job}/report/unread`)).items).toMatchObject([
        { subject: 'a.txt', messages: [{ code: 'passages_missed' }] },
      ]);

      await bedrock.edit({ settings: { tokenCap: 1_000_000 } });
      await api.ok('POST', `/jobs/${job}/retry`);
      const after = await bedrock.finish(job);
      expect(after.status.status).toBe('completed');
      expect(quotesOf(after.report)).toEqual(markers);
      const prompts = bedrock.runtime.calls.map(({ prompt }) => prompt);
      expect(new Set(prompts).size).toBe(prompts.length);
    },
  );

  test('a job that stopped at its cap before the upgrade spends no more after it', async () => {
    const bedrock = await connect({ settings: { ...SMALL, maxTokens: 500, tokenCap: 9000 } });
    const project = await projectOf(api, { 'a.txt': markedText('upgrade', 20).text });
    const { job, report } = await bedrock.analyse(project);
    const { input, output } = report.tokens;
    const calls = bedrock.runtime.calls.length;

    await Promise.all(catraca.of('sync').map((it) => it.stop()));
    for (const statement of [
      ...['grants', 'shops', 'readings'].map(
        (name) => `CREATE TABLE sync_ifood_${name} (id VARCHAR(64), jobId VARCHAR(64))`,
      ),
      `CREATE TABLE sync_model_spending (id VARCHAR(64) PRIMARY KEY, input BIGINT, output BIGINT,
         holds MEDIUMTEXT, stoppedAtCap BIGINT, updatedAt BIGINT)`,
      `INSERT INTO sync_model_spending VALUES ('${job}', ${input}, ${output}, '{}', 9000, 1)`,
      `DELETE FROM sync_state WHERE ownerId = '${job}'`,
      "DELETE FROM sync_migrations WHERE name LIKE '%MovedTables%' OR name LIKE 'CopyToState%'",
    ]) {
      await catraca.sql('sync', statement);
    }
    await Promise.all(catraca.of('sync').map((it) => it.start()));

    await api.ok('POST', `/jobs/${job}/retry`);
    const after = await bedrock.finish(job);
    expect(after.report).toMatchObject({ stoppedAtCap: true, tokens: report.tokens });
    expect(bedrock.runtime.calls).toHaveLength(calls);
  });

  test.concurrent('calls are sized to a small token quota, and never pass it', async () => {
    const { markers, text } = markedText('quota', 20);
    const simulator = { tokensPerWindow: 16_000, windowMs: 300, latencyMs: 10 };
    const bedrock = await connect({ simulator });
    const { report } = await bedrock.analyse(await projectOf(api, { 'a.txt': text }));
    expect(quotesOf(report)).toEqual(markers);
    expect(bedrock.runtime.tokens.refused).toBe(0);
  });

  test.concurrent('a project runs one exhaustive job at a time', async () => {
    const project = await projectOf(api, { 'a.txt': marker('queue') });
    const bedrock = await connect();
    const gate = holdCalls(bedrock.runtime);
    const first = await bedrock.start(project);
    const second = await bedrock.start(project, { request: 'Something else' });
    await eventually(() => expect(gate.held).toHaveLength(1));
    await api.jobReaches(second, { waiting: { reason: 'previous_job', detail: first } });
    expect((await api.get(`/jobs/${first}/report`)).body.reason).toBe('report_not_found');
    gate.releaseAll();
    await api.jobReaches(second, { status: 'completed' });
  });
}
