import { groupBy, type KafkaSettings, type Platform } from '@catraca/platform';
import type { Message as KafkaMessage } from 'kafkajs';
import type { Bus } from '../bus.js';
import { traceOf, type Message } from '../cloud-event.js';
import type { Inbox } from '../inbox/inbox.js';
import { KafkaConnection } from './connection.js';
import { KafkaConsumer } from './consumer.js';

const HEADERS = { 'content-type': 'application/cloudevents+json' };

function toKafkaMessage(message: Message): KafkaMessage {
  const traceparent = traceOf(message);
  const headers = traceparent ? { ...HEADERS, traceparent } : HEADERS;
  return { key: message.key, value: message.payload, headers };
}

export class KafkaBus implements Bus {
  private readonly kafka: KafkaConnection;
  private readonly consumers: KafkaConsumer[] = [];

  constructor(settings: KafkaSettings, platform: Platform) {
    this.kafka = new KafkaConnection(settings, platform);
  }

  send(messages: Message[]): Promise<void> {
    return this.kafka.send(
      [...groupBy(messages, ({ topic }) => topic)].map(([topic, own]) => ({
        topic,
        messages: own.map(toKafkaMessage),
      })),
    );
  }

  subscribe(inbox: Inbox): void {
    const consumer = new KafkaConsumer(this.kafka, inbox);
    this.consumers.push(consumer);
    consumer.start();
  }

  async close(): Promise<void> {
    await Promise.all(this.consumers.map((consumer) => consumer.stop()));
    await this.kafka.close();
  }
}
