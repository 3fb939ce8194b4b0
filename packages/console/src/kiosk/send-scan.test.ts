import { ScanQueue } from './scan-queue.js';
import { keep, waitingScans } from './scan-store.js';
import { sendScan } from './send-scan.js';

jest.mock('../session/session.js', () => {
  globalThis.location = { origin: 'http://127.0.0.1:1' };
  return { currentSession: () => ({ token: 'dummy' }) };
});
jest.mock('./scan-store.js', () => ({ keep: jest.fn(), waitingScans: jest.fn() }));

const entry = {
  direction: 'in',
  roomId: 'room',
  identificationMethod: 'CARD',
  identificationValue: '00AB12',
  idempotencyKey: 'key',
};
const problem = (status, reason) => Response.json({ reason }, { status });

/** The result's kind, and the key of each request that led to it. */
async function outcomeOf(scan, ...replies) {
  const keys = [];
  jest.spyOn(globalThis, 'fetch').mockImplementation(async (request) => {
    keys.push((await request.json()).idempotencyKey);
    return replies.shift();
  });
  return [(await sendScan(scan, new AbortController().signal)).kind, ...keys];
}

beforeEach(() => {
  keep.mockReset().mockResolvedValue();
  waitingScans.mockResolvedValue([]);
});
afterEach(() => jest.restoreAllMocks());

test('a busy server is asked again under the same key, and only then is the scan kept', async () => {
  const busy = () => problem(503, 'overloaded');
  const full = problem(409, 'capacity_exceeded');
  expect(await outcomeOf(entry, busy(), full)).toEqual(['refused', 'key', 'key']);
  expect(keep).not.toHaveBeenCalled();
  expect(await outcomeOf(entry, busy(), busy(), busy())).toEqual(['saved', 'key', 'key', 'key']);
  expect(keep.mock.calls).toEqual([[entry]]);
});

test.each([200, 403, 502])("a proxy's page with status %i is no answer", async (status) => {
  expect(await outcomeOf(entry, new Response('<html>', { status }))).toEqual(['saved', 'key']);
});

test("a check-out is not refused while the same person's check-in waits to be sent", async () => {
  const leave = () => outcomeOf({ ...entry, direction: 'out' }, problem(409, 'not_checked_in'));
  expect(await leave()).toEqual(['refused', 'key']);
  waitingScans.mockResolvedValue([entry]);
  expect(await leave()).toEqual(['saved', 'key']);
  const stopped = () => problem(429, 'too_many_guesses');
  expect(await outcomeOf({ ...entry, direction: 'out' }, stopped())).toEqual(['saved', 'key']);
  expect(await outcomeOf(entry, stopped())).toEqual(['refused', 'key']);
});

describe('a queue at the door', () => {
  let shown;
  const tap = (queue, idempotencyKey) =>
    queue.show(
      queue.send({ ...entry, idempotencyKey }, 6000),
      (it) => it.kind && shown.push(it.kind),
    );
  beforeEach(() => {
    shown = [];
    jest.useFakeTimers();
    jest.spyOn(AbortSignal, 'timeout').mockImplementation((ms) => {
      const controller = new AbortController();
      setTimeout(() => controller.abort(), ms);
      return controller.signal;
    });
  });
  afterEach(() => jest.useRealTimers());

  test('is stored on the device within 6 seconds when the network is silent', async () => {
    jest.spyOn(globalThis, 'fetch').mockImplementation(async ({ signal }) => {
      signal.throwIfAborted();
      await new Promise((_, reject) => signal.addEventListener('abort', reject));
    });
    const queue = new ScanQueue();
    for (const key of ['a', 'b', 'c']) tap(queue, key);
    await jest.advanceTimersByTimeAsync(6000);
    expect(keep.mock.calls.map(([it]) => it.idempotencyKey)).toEqual(['a', 'b', 'c']);
    expect(shown).toEqual(['saved', 'saved', 'saved']);
  });

  test("shows a refusal for long enough to read, without delaying the next person's request", async () => {
    const replies = [
      problem(403, 'student_inactive'),
      Response.json({ success: true }, { status: 201 }),
    ];
    jest.spyOn(globalThis, 'fetch').mockImplementation(async () => replies.shift());
    const queue = new ScanQueue();
    for (const key of ['a', 'b']) tap(queue, key);
    await jest.advanceTimersByTimeAsync(999);
    expect([shown, replies]).toEqual([['refused'], []]);
    await jest.advanceTimersByTimeAsync(1);
    expect(shown).toEqual(['refused', 'entered']);
  });
});
