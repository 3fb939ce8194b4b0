import { runInThisContext } from 'node:vm';
import { startKafka, startKafkaCluster, startMariaDb, startRedis } from '@catraca/local-servers';
import { ConfigResourceTypes, Kafka, logLevel } from 'kafkajs';
import { addReplica, complaints, expectMetric, forgetLogs } from './failovers/support.js';
import { request } from './support/api.js';
import { Deployment } from './support/deployment.js';
import { eventually } from './support/eventually.js';

const catraca = new Deployment();
const { api } = catraca;
let brokers, others;

async function withAdmin(work) {
  const kafka = new Kafka({ brokers: brokers.map((it) => it.address), logLevel: logLevel.NOTHING });
  const admin = kafka.admin();
  await admin.connect();
  return work(admin).finally(() => admin.disconnect());
}

async function settingsOf(name) {
  const resources = [{ type: ConfigResourceTypes.TOPIC, name }];
  const described = await withAdmin((admin) => admin.describeConfigs({ resources }));
  const entries = described.resources[0].configEntries;
  return Object.fromEntries(entries.map((it) => [it.configName, it.configValue]));
}

/** Tells a reader of a failure whether the events wait in the outbox, wait in Kafka or are lost. */
async function describeStall() {
  const replies = await Promise.all(
    catraca.processes.map(({ url }) => request(`${url}/metrics`, { token: api.token })),
  );
  const gauges = replies.flatMap(({ text }) => text.match(/^(outbox|consumer|dead|kafka)_.*/gm));
  return [...gauges, complaints(catraca)].join('\n');
}

/** Enough scans to touch every partition, and so every broker. */
async function expectEventsToFlow() {
  const [room, students] = await Promise.all([api.room(), api.students(24)]);
  await Promise.all(students.map((it) => api.checkIn(room, it)));
  await api.expectRoom(room, 24, 24).catch(async (error) => {
    throw new Error(`${error.message}\n${await describeStall()}`);
  });
}

async function expectBrokersGone(count) {
  for (const { service } of catraca.processes) {
    await expectMetric(catraca, service, 'kafka_brokers_gone', count);
  }
}

async function expectRefused(token) {
  for (const path of ['/analytics/rooms', '/jobs']) {
    await eventually(async () => expect((await token.get(path)).status).toBe(401));
  }
}

/** Analytics reports a lag only after it has asked the leaders for the topics' offsets. */
async function expectOffsetsNoted() {
  const [{ url }] = catraca.of('analytics');
  await eventually(async () =>
    expect((await request(`${url}/metrics`, { token: api.token })).text).toContain('consumer_lag{'),
  );
}

/** Gives every partition another leader while all brokers stay up, as Kafka's own balancing does. */
async function moveLeaders(topic) {
  const read = async () =>
    (await withAdmin((it) => it.fetchTopicMetadata({ topics: [topic] }))).topics[0].partitions;
  const before = await read();
  const withoutLeader = ({ replicas, leader }) => replicas.filter((id) => id !== leader);
  for (const replicasOf of [withoutLeader, (it) => [...withoutLeader(it), it.leader]]) {
    const partitionAssignment = before.map((it) => ({
      partition: it.partitionId,
      replicas: replicasOf(it),
    }));
    const topics = [{ topic, partitionAssignment }];
    await withAdmin((admin) => admin.alterPartitionReassignments({ topics }));
    const inSync = replicasOf(before[0]).length;
    await eventually(async () => {
      for (const { isr, leader, partitionId } of await read()) {
        expect(isr).toHaveLength(inSync);
        expect(leader).not.toBe(before.find((it) => it.partitionId === partitionId).leader);
      }
    });
  }
}

beforeAll(async () => {
  [brokers, ...others] = await Promise.all([startKafkaCluster(), startMariaDb(), startRedis()]);
  const topics = [
    { topic: 'room.events', configEntries: [{ name: 'retention.ms', value: '123456789' }] },
    { topic: 'sync.events', configEntries: [{ name: 'min.insync.replicas', value: '1' }] },
  ];
  await eventually(() => withAdmin((admin) => admin.createTopics({ topics })));
  const [DATABASE_URL, REDIS_URL] = others.map((it) => it.address);
  const KAFKA_BROKERS = brokers.map((it) => it.address).join();
  catraca.servers = { env: { DATABASE_URL, REDIS_URL, KAFKA_BROKERS } };
  await Promise.all(['checkin', 'sync', 'analytics'].map((it) => addReplica(catraca, {}, it)));
}, 240_000);
beforeEach(() => forgetLogs(catraca));
afterAll(async () => {
  await Promise.all(catraca.processes.map((it) => it.kill()));
  await Promise.all([...brokers, ...others].map((it) => it.dispose()));
});

test('a replicated topic needs a majority in sync, unless its operator has chosen', async () => {
  await expectEventsToFlow();
  const names = ['access.events', 'room.events', 'sync.events'];
  await eventually(async () =>
    expect(await Promise.all(names.map(settingsOf))).toMatchObject([
      { 'min.insync.replicas': '2', 'retention.ms': '-1' },
      { 'min.insync.replicas': '2', 'retention.ms': '123456789' },
      { 'min.insync.replicas': '1' },
    ]),
  );
  expect(await catraca.metric('checkin', 'kafka_topics_lost_total')).toBe(0);
});

test('a deleted topic is created again, with the revocations that a service had yet to read', async () => {
  const [read, unread, later] = await Promise.all([1, 2, 3].map(() => api.issue('viewer')));
  const [analytics] = catraca.of('analytics');
  await api.ok('DELETE', `/tokens/${read.id}`);
  await expectRefused(read);
  await analytics.stop();
  await api.ok('DELETE', `/tokens/${unread.id}`);
  await expectMetric(catraca, 'checkin', 'outbox_oldest_seconds', 0);

  await withAdmin((admin) => admin.deleteTopics({ topics: ['access.events'] }));
  await expectMetric(catraca, 'checkin', 'kafka_connected', 0);
  await api.ok('DELETE', `/tokens/${later.id}`);
  await eventually(async () => {
    const counts = ['checkin', 'sync'].map((it) => catraca.metric(it, 'kafka_topics_lost_total'));
    expect(await Promise.all(counts)).toContain(1);
  });
  expect(complaints(catraca)).toMatch(/Kafka is (still )?away: Topics are missing: access.events/);
  await analytics.start();
  await Promise.all([unread, later].map(expectRefused));
  await expectMetric(catraca, 'checkin', 'kafka_connected', 1);
});

test('a topic that is made anew at once is counted, read from its start and given the revocations', async () => {
  const countEvents = async () => {
    const partitions = await withAdmin((admin) => admin.fetchTopicOffsets('access.events'));
    return partitions.reduce((sum, { high }) => sum + Number(high), 0);
  };
  const countLosses = () => catraca.metric('analytics', 'kafka_topics_lost_total');
  const [lossesBefore, room, students] = await Promise.all([
    countLosses(),
    api.room(60),
    api.students(60),
  ]);
  const [[checkin], [analytics]] = [catraca.of('checkin'), catraca.of('analytics')];
  await expectOffsetsNoted();
  // While frozen, the services cannot see that the topics were ever missing.
  for (const it of catraca.processes) it.freeze();
  try {
    await withAdmin(async (admin) => {
      const names = ['access.events', 'attendance.events'];
      await admin.deleteTopics({ topics: names });
      const topics = names.map((topic) => ({ topic, numPartitions: 6 }));
      // Its wait for the leaders can fail on a broker that is behind, although the topics were made.
      expect(await admin.createTopics({ topics, waitForLeaders: false })).toBe(true);
    });
    // The new topic grows past the offsets that analytics holds of the old one.
    checkin.thaw();
    await Promise.all(students.map((it) => api.checkIn(room, it)));
    await expectMetric(catraca, 'checkin', 'outbox_oldest_seconds', 0);
  } finally {
    for (const it of catraca.processes) it.thaw();
  }
  await eventually(async () => expect(await countLosses()).toBeGreaterThan(lossesBefore));
  expect(analytics.log).toContainEqual(expect.objectContaining({ msg: 'Kafka has lost a topic' }));
  await api.expectRoom(room, 60, 60);
  await eventually(async () => expect(await countEvents()).toBeGreaterThanOrEqual(3));
});

test('a consumer can go back in a topic whose leaders have moved', async () => {
  await expectEventsToFlow();
  await expectOffsetsNoted();
  await moveLeaders('attendance.events');
  // As after a restore, when it must ask the leaders where the topic starts.
  await catraca.sql(
    'analytics',
    "DELETE FROM analytics_consumer_state WHERE id LIKE 'offset:attendance.events:%'",
  );
  await expectEventsToFlow();
});

test('kafkajs follows leaders that move after the clock was set back', async () => {
  await withAdmin(async (admin) => {
    // kafkajs is loaded outside the suite's sandbox, and has another Date.
    const ahead = jest.spyOn(runInThisContext('Date'), 'now').mockReturnValue(Date.now() + 600_000);
    const before = await admin
      .fetchTopicOffsets('timetable.events')
      .finally(() => ahead.mockRestore());
    await moveLeaders('timetable.events');
    const after = await admin.fetchTopicOffsets('timetable.events');
    expect(new Set(after)).toEqual(new Set(before));
  });
});

test('events go on while the broker that coordinates the consumers is frozen', async () => {
  await expectEventsToFlow();
  const { topics } = await withAdmin((it) =>
    it.fetchTopicMetadata({ topics: ['__consumer_offsets'] }),
  );
  const frozen = brokers[topics[0].partitions[0].leader];
  frozen.freeze();
  await expectEventsToFlow();
  await expectBrokersGone(1);
  expect(complaints(catraca)).toContain('a Kafka broker has left the cluster');

  frozen.thaw();
  await expectBrokersGone(0);
  await expectEventsToFlow();
}, 240_000);

test('events go on after Kafka has come back empty', async () => {
  const viewer = await api.issue('viewer');
  await Promise.all(brokers.map((it) => it.dispose()));
  await api.ok('DELETE', `/tokens/${viewer.id}`);
  await expectMetric(catraca, 'analytics', 'kafka_connected', 0);

  brokers = [await startKafka({ address: brokers[0].address })];
  await expectRefused(viewer);
  await expectEventsToFlow();
  expect(complaints(catraca)).toContain('Kafka has lost a topic');
}, 240_000);
