import { COLUMN, creatingTables, DAY_MS, type Session, type Settings } from '@catraca/platform';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { keepLatest } from './keep-latest.js';
import { nextEventTime, publish, type NewEvent } from './outbox/publish.js';

const ID = 'retention';
export const DEFAULT_RETENTION_DAYS = 730;

/** The period in force. Check-in decides it, and the other services keep a copy. */
@Entity('retention_period')
export class RetentionPeriod {
  @PrimaryColumn('varchar') id!: string;
  @Column('int') days!: number;
  @Column('bigint') updatedAt!: number;
}

export const CreateRetentionPeriod = creatingTables('CreateRetentionPeriod1798735100316', {
  retention_period: { columns: { id: COLUMN.id, days: 'INT NOT NULL', updatedAt: COLUMN.time } },
});

export async function readRetentionDays(session: Session): Promise<number | undefined> {
  const [period] = await session.findBy(RetentionPeriod, 'id', [ID]);
  return period?.days;
}

/** How long data is kept: never less than the period in force, whatever this process was set to. */
export async function keptForMs(
  session: Session,
  { retentionMs }: Pick<Settings, 'retentionMs'>,
): Promise<number> {
  const days = (await readRetentionDays(session)) ?? DEFAULT_RETENTION_DAYS;
  return Math.max(retentionMs, days * DAY_MS);
}

export function retentionChanged({ id, days, updatedAt }: RetentionPeriod): NewEvent {
  return { type: 'RetentionChanged', subject: id, time: updatedAt, data: { days } };
}

/** Puts a period in force in every service. */
export async function changeRetention(session: Session, days: number): Promise<void> {
  const [old] = await session.lock(RetentionPeriod, [ID]);
  const period = { id: ID, days, updatedAt: nextEventTime(old?.updatedAt ?? 0) };
  await session.upsert(RetentionPeriod, [period]);
  if (days === (old?.days ?? DEFAULT_RETENTION_DAYS)) return;
  await publish(session, [retentionChanged(period)]);
}

export const storeRetention = keepLatest<{ days: number }>(RetentionPeriod, ID);
