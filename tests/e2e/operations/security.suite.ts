import { freePort } from '@catraca/local-servers';
import { request } from '../support/api.js';
import { CatracaProcess, runCatraca } from '../support/catraca-process.js';
import { eventually } from '../support/eventually.js';
import { kafkaOf } from '../support/messages.js';
import { PASSWORD } from './secured-cluster.js';

const WRONG = 'dummy-wrong-password';
const byName = (address) => address.replace('127.0.0.1', 'localhost');
const withPassword = (url) => Object.assign(new URL(url), { password: WRONG }).href;
const readiness = async ({ url }) => (await request(`${url}/health/ready`, {})).status;

export function security(catraca) {
  const { api } = catraca;
  const settings = (changes) => ({ ...catraca.of('checkin')[0].env, ...changes });

  function expectNoSecret({ stdout, stderr }) {
    for (const secret of [PASSWORD, WRONG, new URL(catraca.env.DATABASE_URL).password]) {
      expect(stdout + stderr).not.toContain(secret);
    }
  }

  test('events flow under PLAIN and both kinds of SCRAM, on topics made as the settings say', async () => {
    const staff = await api.issue('staff');
    await api.delete(`/tokens/${staff.id}`);
    for (const path of ['/jobs', '/analytics/rooms']) {
      await eventually(async () => expect((await staff.get(path)).status).toBe(401));
    }
    for (const { service, running } of catraca.processes) {
      expect(await catraca.metric(service, 'redis_connected')).toBe(1);
      expectNoSecret(running.output);
    }
    const admin = kafkaOf(catraca).admin();
    const { topics } = await admin
      .fetchTopicMetadata({ topics: ['north.room.events'] })
      .finally(admin.disconnect);
    expect(topics[0].partitions).toHaveLength(2);
  });

  test.each([
    [
      'another CA',
      () => ({ DATABASE_CA_FILE: catraca.file('other-ca.pem') }),
      /unable to verify.*DATABASE_CA_FILE/s,
    ],
    ['another host name', (url) => ({ DATABASE_URL: byName(url) }), /does not match certificate/],
    ['a wrong password', (url) => ({ DATABASE_URL: withPassword(url) }), /Access denied/],
  ])('MySQL with %s stops the start, and says why', async (_, change, message) => {
    const ended = await runCatraca(
      ['start', 'analytics'],
      settings(change(catraca.env.DATABASE_URL)),
    );
    expect(ended).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
    expectNoSecret(ended);
  });

  test.each([
    [
      'another CA',
      () => ({
        REDIS_CA_FILE: catraca.file('other-ca.pem'),
        KAFKA_CA_FILE: catraca.file('other-ca.pem'),
      }),
      [/unable to verify/, /unable to verify/],
    ],
    [
      'another host name',
      (env) => ({ REDIS_URL: byName(env.REDIS_URL), KAFKA_BROKERS: byName(env.KAFKA_BROKERS) }),
      [/does not match certificate/, /does not match certificate/],
    ],
    [
      'a wrong password',
      (env) => ({ REDIS_URL: withPassword(env.REDIS_URL), KAFKA_PASSWORD: WRONG }),
      [/WRONGPASS/, /authentication failed/i],
    ],
    [
      'TLS asked of a plain port, and more replicas than brokers',
      (env) => ({
        REDIS_URL: `${catraca.servers.env.REDIS_URL.replace('//', `//:${PASSWORD}@`)}?ssl=true`,
        REDIS_CA_FILE: '',
        CATRACA_TOPIC_PREFIX: 'south.',
        CATRACA_TOPIC_REPLICATION: '3',
        DATABASE_URL: byName(env.DATABASE_URL).replace('REQUIRED', 'VERIFY_CA'),
      }),
      [/ETIMEDOUT|TLS|SSL/, /Cannot create the topics: .*replication.factor/i],
    ],
  ])('Redis and Kafka with %s are away, and the log says why', async (_, change, causes) => {
    const PORT = String(await freePort());
    const replica = new CatracaProcess('analytics', settings({ ...change(catraca.env), PORT }));
    try {
      await replica.start();
      const causeOf = (text) => replica.log.find(({ msg }) => msg.startsWith(text)).err.message;
      const logged = await eventually(() =>
        ['Redis is away', 'analytics:consumer failed'].map(causeOf),
      );
      expect(logged).toEqual(causes.map((it) => expect.stringMatching(it)));
      expect(await readiness(replica)).toBe(200);
      expectNoSecret(replica.running.output);
    } finally {
      await replica.kill();
    }
  });

  test('with Redis silent and Kafka gone every service stays ready, and check-in starts and admits', async () => {
    catraca.servers.redis.freeze();
    await catraca.servers.kafka.kill();
    await catraca.of('checkin')[0].restart();
    expect(await Promise.all(catraca.processes.map(readiness))).toEqual([200, 200, 200]);
    expect((await api.checkIn(await api.room(), await api.student())).status).toBe(201);
    expect(await catraca.metric('checkin', 'redis_connected')).toBe(0);
    expect(await catraca.metric('checkin', 'consumer_connected')).toBe(0);
  });
}
