import { setTimeout as sleep } from 'node:timers/promises';
import kafkajs from 'kafkajs';
import type { Tables } from './tables.js';

// Those of Catraca's relay under load.
const BATCH_SIZE = 1000;
const GATHER_MS = 300;

type Event = Record<'topic' | 'payload', string> & { id: number };

/** Moves the outbox to Kafka for as long as the process lives. */
export async function relay(tables: Tables, broker: string): Promise<never> {
  const { Kafka, logLevel, Partitioners } = kafkajs;
  const producer = new Kafka({ brokers: [broker], logLevel: logLevel.ERROR }).producer({
    createPartitioner: Partitioners.DefaultPartitioner,
  });
  await producer.connect();
  const headers = { 'content-type': 'application/cloudevents+json' };
  for (;;) {
    const events = await tables.query<Event>(
      `SELECT * FROM outbox ORDER BY id LIMIT ${BATCH_SIZE}`,
    );
    if (events[0]) {
      const messages = events
        .flatMap(({ payload }) => payload.split('\n'))
        .map((value) => ({ key: /"subject":"(.*?)"/.exec(value)?.[1], value, headers }));
      await producer.send({ topic: events[0].topic, acks: -1, messages });
      await tables.query(`DELETE FROM outbox WHERE id IN (${events.map(({ id }) => id).join()})`);
    }
    if (events.length < BATCH_SIZE) await sleep(GATHER_MS);
  }
}
