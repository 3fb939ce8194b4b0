import { byId, Database, idsOf, Platform, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Gauge } from 'prom-client';
import { Connection } from '../connections/connection.entities.js';
import { Destination } from './destination.entity.js';
import { lagOf } from './status.js';

const GAUGES = {
  sync_destination_lag_changes: "Changes that are not yet in a connection's destination.",
  sync_destination_lag_seconds: 'How long the oldest of them has waited.',
  sync_destination_failing: '1 while a destination cannot be written to.',
};

interface Reading {
  connection: string;
  values: Record<string, number>;
}

async function readAll(session: Session): Promise<Reading[]> {
  const destinations = await session.select(Destination, '', []);
  const names = byId(await session.findBy(Connection, 'id', idsOf(destinations), ['id', 'name']));
  const readings: Reading[] = [];
  for (const destination of destinations) {
    const connection = names.get(destination.id)?.name;
    if (!connection) continue;
    const { changes, seconds } = await lagOf(session, destination);
    const values: Record<keyof typeof GAUGES, number> = {
      sync_destination_lag_changes: changes,
      sync_destination_lag_seconds: seconds,
      sync_destination_failing: Number(destination.fault !== null),
    };
    readings.push({ connection, values });
  }
  return readings;
}

/** Read from Catraca's own database at each scrape, so every replica reports the same. */
@Injectable()
export class DestinationGauges {
  private reading: Promise<Reading[]> | undefined;

  constructor(platform: Platform, database: Database) {
    for (const [name, help] of Object.entries(GAUGES)) {
      const gauge: Gauge = new Gauge({
        name,
        help,
        labelNames: ['connection'],
        registers: [platform.metrics],
        collect: async () => {
          this.reading ??= database.read(readAll).finally(() => (this.reading = undefined));
          // The other metrics are still wanted while the database is away.
          const readings = await this.reading.catch(() => []);
          gauge.reset();
          for (const { connection, values } of readings)
            gauge.set({ connection }, values[name] ?? 0);
        },
      });
    }
  }
}
