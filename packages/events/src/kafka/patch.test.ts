import ConsumerGroup from 'kafkajs/src/consumer/consumerGroup.js';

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
