import { prepareCall } from './converse.js';
import { callModel } from './model.js';
import { unconfirmedTokens } from './spending.js';

jest.mock('./converse.js');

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
  const entries = { change: async (_, change) => (rows[0] = change(rows[0])) };
  const send = jest.fn(async () => REPLY);
  prepareCall.mockResolvedValue(send);
  const task = {
    ...{ state: () => entries, input: {}, limit: { rules: [] }, timeoutMs: 180_000 },
    settings: { maxTokens: 1000, burndown: 1, tokenCap: 2000 },
  };
  const generate = (call = (_, run) => run(new AbortController().signal)) =>
    callModel({ ...task, http: { call } }, { messages: [] }).catch(
      (error) => error.outcome ?? error,
    );
  return { rows, entries, send, generate };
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
  const { rows, entries, send, generate } = job();
  const { change } = entries;
  entries.change = (...given) => {
    jest.advanceTimersByTime(6000);
    return change(...given);
  };
  let settlement;
  const call = async (_, run) => (settlement = await run(new AbortController().signal));
  expect(await generate(call)).toMatchObject({ kind: 'wait' });
  expect(send).not.toHaveBeenCalled();
  expect([settlement.cost, rows[0].holds]).toEqual([{ tokens: 0 }, {}]);
});
