import type { Database } from '@catraca/platform';
import { Counter, Gauge, type Registry } from 'prom-client';
import { countParked, oldestWaitingSeconds } from './outbox/backlog.js';
import { DeadLetter } from './tables.js';

const TABLE_GAUGES = [
  {
    name: 'outbox_oldest_seconds',
    help: 'Age of the oldest event that is waiting to be sent.',
    read: oldestWaitingSeconds,
  },
  { name: 'outbox_parked', help: 'Events that the bus refused for good.', read: countParked },
  {
    name: 'dead_letters',
    help: 'Dead letters that have been neither replayed nor discarded.',
    read: (database: Database) => database.read(({ manager }) => manager.count(DeadLetter)),
  },
];

export class EventMetrics {
  readonly processed: Counter<'consumer' | 'type'>;
  readonly duplicate: Counter<'consumer' | 'guard'>;
  readonly deadLettered: Counter<'consumer'>;
  readonly lag: Gauge<'consumer' | 'topic'>;
  readonly connected: Gauge<'consumer'>;

  constructor(registry: Registry, databases: Database[]) {
    const registers = [registry];
    this.processed = new Counter({
      name: 'events_processed_total',
      help: 'Events applied.',
      labelNames: ['consumer', 'type'],
      registers,
    });
    this.duplicate = new Counter({
      name: 'events_duplicate_total',
      help: 'Repeated deliveries that were dropped, by the guard that caught them: redis or sql.',
      labelNames: ['consumer', 'guard'],
      registers,
    });
    this.deadLettered = new Counter({
      name: 'events_dead_lettered_total',
      help: 'Messages that could not be applied and were set aside.',
      labelNames: ['consumer'],
      registers,
    });
    this.lag = new Gauge({
      name: 'consumer_lag',
      help: 'Messages in Kafka that the consumer group has yet to commit.',
      labelNames: ['consumer', 'topic'],
      registers,
    });
    this.connected = new Gauge({
      name: 'consumer_connected',
      help: '1 while this process is in its consumer group. Only then does it measure the lag.',
      labelNames: ['consumer'],
      registers,
    });
    for (const { name, help, read } of TABLE_GAUGES) {
      new Gauge({
        name,
        help,
        labelNames: ['service'],
        registers,
        async collect(): Promise<void> {
          // The other metrics are still wanted while a database is away.
          await Promise.allSettled(
            databases.map(async (it) => this.set({ service: it.service }, await read(it))),
          );
        },
      });
    }
  }
}
