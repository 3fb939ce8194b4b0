import type { KafkaSettings, Logger } from '@catraca/platform';
import { Kafka, logLevel, type KafkaConfig, type SASLOptions } from 'kafkajs';

export function createClient({ tls, sasl }: KafkaSettings, log: Logger, own: KafkaConfig): Kafka {
  return new Kafka({
    clientId: 'catraca',
    ssl: tls,
    sasl: sasl as SASLOptions | undefined,
    connectionTimeout: 5000,
    // Few retries here: the relay and the consumers try again for ever, and can be stopped.
    retry: { retries: 3, initialRetryTime: 100, maxRetryTime: 1000 },
    // kafkajs reports routine retries as errors. A lasting failure is logged by the caller.
    logLevel: logLevel.WARN,
    logCreator: () => (entry) => log.debug({ cause: entry.log.error }, entry.log.message),
    ...own,
  });
}
