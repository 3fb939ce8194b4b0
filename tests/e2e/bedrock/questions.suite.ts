import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../support/eventually.js';
import { oneItem, provider } from '../support/provider.js';
import { filler, holdCalls, markedText, projectOf, useBedrock } from './support.js';

const SENTENCE = 'A audiência de conciliação será em Curitiba.';
const QUESTION = 'Onde será a audiência?';

export function questions(catraca) {
  const { api } = catraca;
  const connect = useBedrock(api);
  let project;
  beforeAll(async () => {
    const text = `${filler(1500)}\n${SENTENCE}\n${filler(500)}`;
    project = await projectOf(api, { 'a.txt': markedText('ask', 20).text, 'b.txt': text });
  });

  test.concurrent(
    'an ordinary question gets one call over the best passages, and a checked citation',
    async () => {
      const bedrock = await connect();
      expect(await bedrock.ask(project, `Análise normal: ${QUESTION}`)).toMatchObject({
        status: 200,
        body: {
          answer: SENTENCE,
          citations: [{ document: 'b.txt', place: 'line 2', quote: SENTENCE, verified: true }],
        },
      });
      expect(bedrock.runtime.calls).toHaveLength(1);
      expect(bedrock.runtime.calls[0].prompt.length).toBeLessThan(21_000);
    },
  );

  test.concurrent('a request for everything becomes a job, by wording or by the flag', async () => {
    const bedrock = await connect({ settings: { exhaustiveWording: ['de cabo a rabo'] } });
    const small = await projectOf(api, { 'a.txt': SENTENCE });
    const worded = await bedrock.ask(small, 'Leia DE CABO A RABO');
    expect(worded).toMatchObject({ status: 202, body: { exhaustive: true } });
    expect((await bedrock.finish(worded.body.id)).report.coverage.analysed).toBe(1);
    expect((await bedrock.ask(small, QUESTION, { exhaustive: true })).status).toBe(202);
    expect((await bedrock.ask(small, 'De cabo a rabo', { exhaustive: false })).status).toBe(200);
  });

  test.concurrent(
    'a question takes the next free slot, and gets a job id if it cannot wait for one',
    async () => {
      const bedrock = await connect({ settings: { chunkCharacters: 2000 } });
      const gate = holdCalls(bedrock.runtime);
      const heavy = await bedrock.start(project);
      await eventually(() => expect(gate.held).toHaveLength(3));

      const asked = await bedrock.ask(project, QUESTION, { waitSeconds: 0 });
      expect(asked).toMatchObject({ status: 202, body: { exhaustive: false } });
      await api.jobReaches(asked.body.id, { progress: { stage: 'answering' } });
      // Nothing shows when the question has reached the queue, so a slow machine gets a second slot.
      for (const [slot, patienceMs] of [500, 8000].entries()) {
        await sleep(patienceMs);
        gate.held[slot].release();
        await eventually(() => expect(gate.held).toHaveLength(4 + slot));
        if (gate.held.at(-1).call.prompt.includes(QUESTION)) break;
      }
      expect(gate.held.at(-1).call.prompt).toContain(QUESTION);

      await api.delete(`/jobs/${heavy}`);
      gate.releaseAll();
      expect((await bedrock.finish(asked.body.id)).report.answer).toBe(SENTENCE);
    },
  );

  test.concurrent(
    'a question that is short of tokens goes as soon as another call refunds some',
    async () => {
      const bedrock = await connect({ simulator: { tokensPerWindow: 60_000, windowMs: 60_000 } });
      const gate = holdCalls(bedrock.runtime);
      const first = bedrock.ask(project, QUESTION);
      await eventually(() => expect(gate.held).toHaveLength(1));
      const second = bedrock.ask(project, QUESTION);
      await sleep(500);
      expect(gate.held).toHaveLength(1);
      gate.releaseAll();
      expect([(await first).status, (await second).status]).toEqual([200, 200]);
    },
  );

  test.concurrent('a throttled question waits instead of failing', async () => {
    const bedrock = await connect();
    const refusals = [{ status: 429, name: 'ThrottlingException', message: 'Too many requests' }];
    bedrock.runtime.onCall = () => refusals.shift();
    expect((await bedrock.ask(project, QUESTION)).body.answer).toBe(SENTENCE);
    expect(bedrock.runtime.calls).toHaveLength(2);
  });

  test('a question that cannot be answered names the cause', async () => {
    const bedrock = await connect({ settings: { modelId: 'simulated.model-v1:0' } });
    await connect();
    expect((await bedrock.ask('missing', QUESTION)).body.reason).toBe('project_not_found');
    expect((await bedrock.ask(project, ' ')).body.errors[0].field).toBe('question');
    const unnamed = await bedrock.ask(project, QUESTION, { connection: undefined });
    expect(unnamed.body.errors[0].field).toBe('connection');
    const shop = await provider(oneItem);
    const connection = await api.connect(shop.connection());
    const misnamed = await bedrock.ask(project, QUESTION, { connection });
    expect(misnamed).toMatchObject({ status: 400, body: { errors: [{ field: 'connection' }] } });
    const foreign = await api.get(`/jobs/${await api.startJob(connection)}/report`);
    expect(foreign).toMatchObject({ status: 404, body: { reason: 'report_not_found' } });
    expect((await bedrock.ask(project, QUESTION)).body).toMatchObject({
      reason: 'not_answered',
      params: { cause: { code: 'bedrock_refused' } },
      message: expect.stringContaining('inference profile'),
    });
  });
}
