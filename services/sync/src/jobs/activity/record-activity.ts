import { naturalId } from '@catraca/connector-kit';
import { nextEventTime, publish, type EventData, type NewEvent } from '@catraca/events';
import { clock, HOUR_MS, isoTime, type Session } from '@catraca/platform';
import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';

type Totals = Omit<EventData<'QuotaUsed'>, 'version'>;
type Activity = Omit<Totals, 'connection' | 'hour'>;

/** What a connection did in one clock hour. */
@Entity('activity')
export class HourlyActivity {
  @PrimaryColumn('varchar') id!: string;
  @Column('simple-json') totals!: Totals;
  @Column('bigint') updatedAt!: number;
  @VersionColumn() version!: number;
}

const currentHour = (): string => isoTime(Math.floor(clock.now() / HOUR_MS) * HOUR_MS);

export async function currentActivity(
  session: Session,
  connection: string,
  hour = currentHour(),
): Promise<HourlyActivity | undefined> {
  return (await session.findBy(HourlyActivity, 'id', [naturalId(connection, hour)]))[0];
}

/** Adds to an hour of a locked connection, and publishes the hour's totals so far. */
export async function recordActivity(
  session: Session,
  connection: string,
  added: Partial<Activity>,
  hour = currentHour(),
): Promise<void> {
  const id = naturalId(connection, hour);
  const old = await currentActivity(session, connection, hour);
  const peakQuotaRatio = Math.max(added.peakQuotaRatio ?? 0, old?.totals.peakQuotaRatio ?? 0);
  const totals = { connection, hour, peakQuotaRatio } as Totals;
  for (const count of ['calls', 'throttles', 'tasks', 'failures', 'records'] as const) {
    totals[count] = (added[count] ?? 0) + (old?.totals[count] ?? 0);
  }
  const updatedAt = nextEventTime(old?.updatedAt ?? 0);
  const version = (old?.version ?? 0) + 1;
  await Promise.all([
    session.upsert(HourlyActivity, [{ id, totals, updatedAt, version }]),
    publish(session, [activityEvent({ id, totals, updatedAt, version })]),
  ]);
}

export function activityEvent({ id, totals, updatedAt, version }: HourlyActivity): NewEvent {
  return { type: 'QuotaUsed', subject: id, time: updatedAt, data: { ...totals, version } };
}
