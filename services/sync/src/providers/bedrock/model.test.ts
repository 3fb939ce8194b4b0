import { prepareCall } from './converse.js';
import { Model } from './model.js';
import { unconfirmedTokens } from './spending.js';

jest.mock('./converse.js');
jest.mock('@catraca/platform', () => ({
  ...jest.requireActual('@catraca/platform'),
  pruneLoop: jest.fn(),
}));

const REPLY = {
  output: {
    stopReason: 'end_turn',
    output: { message: { content: [{ text: 'Yes' }] } },
    usage: { inputTokens: 10, outputTokens: 1 },
  },
};

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** A job whose cap has room for one call's hold. */
function job() {
  const rows = [];
  const store = async (_, [row]) => (rows[0] = row);
  const session = { lock: async () => rows, insert: store, upsert: store };
  const database = { transaction: (work) => work(session) };
  const send = jest.fn(async () => REPLY);
  prepareCall.mockResolvedValue(send);
  const task = {
    ...{ job: { id: 'job' }, input: {}, limit: { rules: [] }, timeoutMs: 180_000 },
    settings: { maxTokens: 1000, burndown: 1, tokenCap: 2000 },
  };
  const generate = (call = (_, run) => run(new AbortController().signal)) =>
    new Model({}, database)
      .generate({ ...task, http: { call } }, { messages: [] })
      .catch((error) => error.outcome ?? error);
  return { rows, database, send, generate };
}

const killed = () => new Promise(() => {});

test.each([
  ['while its call waits for a permit costs nothing', false, 'whole'],
  ['after its call is sent counts against the cap', true, 'fail'],
])('a kill %s', async (_, isSent, kind) => {
  const { rows, send, generate } = job();
  if (isSent) send.mockImplementationOnce(killed);
  void generate(isSent ? undefined : killed);
  await jest.advanceTimersByTimeAsync(1000);
  expect(await generate()).toMatchObject({ kind: 'wait' });
  await jest.advanceTimersByTimeAsync(200_000);
  expect(await generate()).toMatchObject({ kind });
  expect(unconfirmedTokens(rows[0]) > 0).toBe(isSent);
});

test('a permit that went stale while the hold was written is given back unused', async () => {
  const { rows, database, send, generate } = job();
  const { transaction } = database;
  database.transaction = (work) => {
    jest.advanceTimersByTime(6000);
    return transaction(work);
  };
  let settlement;
  const call = async (_, run) => (settlement = await run(new AbortController().signal));
  expect(await generate(call)).toMatchObject({ kind: 'wait' });
  expect(send).not.toHaveBeenCalled();
  expect([settlement.cost, rows[0].holds]).toEqual([{ tokens: 0 }, {}]);
});
