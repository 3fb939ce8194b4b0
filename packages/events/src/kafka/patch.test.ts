import ConsumerGroup from 'kafkajs/src/consumer/consumerGroup.js';
import RequestQueue from 'kafkajs/src/network/requestQueue/index.js';
import murmur2 from 'kafkajs/src/producer/partitioners/default/murmur2.js';

afterEach(() => jest.useRealTimers());

test("kafkajs's heartbeats go on after the clock is set back", async () => {
  jest.useFakeTimers();
  const group = new ConsumerGroup({
    topics: [],
    logger: { namespace: () => ({}) },
    instrumentationEmitter: { emit: () => undefined },
  });
  const heartbeat = jest.fn();
  Object.assign(group, { memberId: 'member', coordinator: { heartbeat } });

  jest.setSystemTime(Date.now() - 3_600_000);
  jest.advanceTimersByTime(1000);
  await group.heartbeat({ interval: 1000 });
  expect(heartbeat).toHaveBeenCalledTimes(1);
});

describe("kafkajs's requests", () => {
  function startQueue() {
    jest.useFakeTimers();
    const logger = { debug() {}, warn() {} };
    const queue = new RequestQueue({ requestTimeout: 30_000, enforceRequestTimeout: true, logger });
    queue.scheduleRequestTimeoutCheck();
    const [sendRequest, reject] = [jest.fn(), jest.fn()];
    const request = { entry: { correlationId: 1, reject }, expectResponse: true, sendRequest };
    return { queue, request, sendRequest, reject };
  }

  test('wait no longer than a broker asked, after the clock is set back', () => {
    const { queue, request, sendRequest } = startQueue();
    queue.maybeThrottle(500);
    jest.setSystemTime(Date.now() - 3_600_000);
    queue.push(request);
    expect(sendRequest).not.toHaveBeenCalled();
    jest.advanceTimersByTime(1000);
    expect(sendRequest).toHaveBeenCalledTimes(1);
  });

  test.each([3_600_000, -3_600_000])('time out when due, after the clock moves by %i ms', (ms) => {
    const { queue, request, reject } = startQueue();
    queue.push(request);
    jest.setSystemTime(Date.now() + ms);
    jest.advanceTimersByTime(29_000);
    expect(reject).not.toHaveBeenCalled();
    jest.advanceTimersByTime(2000);
    expect(reject).toHaveBeenCalledTimes(1);
  });
});

test.each([
  ['21', -973932308],
  ['abc', 479470107],
  ['foobar', -790332482],
  ['a-little-bit-long-string', -985981536],
  ['ação', 1010978653],
])("the key %s keeps its partition: its hash is that of Kafka's own client", (key, hash) => {
  expect(murmur2(key)).toBe(hash);
});
