import ConsumerGroup from 'kafkajs/src/consumer/consumerGroup.js';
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

test.each([
  ['21', -973932308],
  ['abc', 479470107],
  ['foobar', -790332482],
  ['a-little-bit-long-string', -985981536],
  ['ação', 1010978653],
])("the key %s keeps its partition: its hash is that of Kafka's own client", (key, hash) => {
  expect(murmur2(key)).toBe(hash);
});
