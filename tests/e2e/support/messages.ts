import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import { Kafka, logLevel, Partitioners } from 'kafkajs';
import { isCluster } from './deployment.js';

export function cloudEvent(type, subject, data, time = new Date().toISOString()) {
  const event = {
    specversion: '1.0',
    id: randomUUID(),
    source: '/test',
    type,
    subject,
    time,
    data,
  };
  return { key: subject, value: JSON.stringify(event) };
}

export const kafkaOf = (catraca) =>
  new Kafka({ brokers: [catraca.servers.env.KAFKA_BROKERS], logLevel: logLevel.NOTHING });

export async function withRedis(catraca, work) {
  const redis = new Redis(catraca.servers.env.REDIS_URL);
  try {
    return await work(redis);
  } finally {
    redis.disconnect();
  }
}

/** Puts messages on their way to the consumers: on the topic, or in an embedded outbox. */
export async function deliver(catraca, topic, messages) {
  if (!isCluster) {
    const into = 'INSERT INTO checkin_outbox (topic, key, payloads, createdAt) VALUES';
    const values = messages.flatMap(({ key, value }) => [topic, key, value, Date.now()]);
    return catraca.sql('checkin', `${into} ${messages.map(() => '(?, ?, ?, ?)').join()}`, values);
  }
  const producer = kafkaOf(catraca).producer({
    createPartitioner: Partitioners.DefaultPartitioner,
  });
  await producer.connect();
  await producer
    .send({ topic: catraca.topic(topic), messages })
    .finally(() => producer.disconnect());
}

/** Follows a topic from its start, as an outside consumer would. */
export async function follow(catraca, topic) {
  const consumer = kafkaOf(catraca).consumer({ groupId: randomUUID(), maxWaitTimeInMs: 100 });
  const messages = [];
  await consumer.connect();
  await consumer.subscribe({ topics: [catraca.topic(topic)], fromBeginning: true });
  await consumer.run({ eachMessage: async ({ message }) => void messages.push(message) });
  return {
    messages,
    events: () => messages.map(({ value }) => JSON.parse(value)),
    stop: () => consumer.disconnect(),
  };
}
