import { clock } from '@catraca/platform';
import { Registry } from 'prom-client';
import { EventMetrics } from '../metrics.js';
import { ClusterWatch } from './cluster-watch.js';
import { KafkaConsumer } from './consumer.js';
import { ALL_TOPICS } from './topics.js';

const log = { info() {}, warn() {} };

describe('the watch on the cluster', () => {
  function watchOver(cluster) {
    const platform = { log, metrics: new Registry(), settings: { topicPrefix: '' } };
    const sockets = { refuse: (addresses) => (cluster.refused = addresses) };
    const watch = new ClusterWatch({ brokers: [] }, platform, sockets);
    const admin = {
      connect: async () => undefined,
      disconnect: async () => undefined,
      describeConfigs: async () => ({ resources: [] }),
      listTopics: async () => ALL_TOPICS,
      fetchTopicMetadata: async () => ({
        topics: [{ partitions: [{ replicas: [0, 1, 2], isr: cluster.ids }] }],
      }),
      describeCluster: async () => {
        const brokers = cluster.ids.map((nodeId) => ({ nodeId, host: 'broker', port: nodeId }));
        cluster.ids = cluster.idsOnceListed ?? cluster.ids;
        cluster.surveys += 1;
        return { brokers };
      },
    };
    watch.client = { admin: () => admin };
    return watch;
  }

  test.each([
    ['leaves', [0, 1, 2], [0, 2], ['broker:1']],
    ['returns', [0, 2], [0, 1, 2], []],
  ])('notices a broker that %s in the middle of a survey', async (_, before, after, refused) => {
    const cluster = { ids: [0, 1, 2], surveys: 0 };
    const watch = watchOver(cluster);
    await watch.ready();
    Object.assign(cluster, { ids: before, idsOnceListed: after });
    watch.requestSurvey();
    await watch.ready();

    await watch.check({});
    await watch.check({});
    expect(cluster).toMatchObject({ refused, surveys: 3 });
  });
});

describe('a consumer with messages waiting', () => {
  afterEach(() => jest.restoreAllMocks());

  /** Checks the offsets every 5 s, and returns the second at which the consumer was restarted. */
  async function restartedAt({ isIdle, committedAt }) {
    let second = 0;
    jest.spyOn(clock, 'now').mockImplementation(() => second * 1000);
    const admin = {
      fetchTopicOffsetsByTimestamp: async () => [],
      fetchTopicOffsets: async () => [{ partition: 0, low: 0, high: 100 }],
      fetchOffsets: async () => [
        { topic: 'visits', partitions: [{ partition: 0, offset: committedAt(second) }] },
      ],
    };
    const metrics = new EventMetrics(new Registry(), []);
    const inbox = { consumer: 'analytics', topics: ['visits'], metrics };
    const consumer = new KafkaConsumer({ platform: { log }, prefix: '', admin }, inbox);
    const failed = new AbortController();
    const reader = { isIdle, seekBackIfBehind() {} };
    consumer.member = { reader, failed, partitions: { visits: [0] }, waiting: new Map() };
    for (; second <= 60; second += 5) {
      await consumer.checkOffsets();
      if (failed.signal.aborted) return second;
    }
  }

  test('is restarted if it fetches none of them', async () => {
    expect(await restartedAt({ isIdle: true, committedAt: () => 7 })).toBe(15);
  });

  test.each([
    ['makes progress', { isIdle: true, committedAt: (second) => second }],
    ['waits for its database', { isIdle: false, committedAt: () => 7 }],
  ])('is left alone while it %s', async (_, behaviour) => {
    expect(await restartedAt(behaviour)).toBeUndefined();
  });
});
