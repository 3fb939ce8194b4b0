import type { Handler } from '@catraca/events';
import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';
import { keepNewest } from '../keep-newest.js';

/** What one connection did in one clock hour. */
@Entity('sync_hours')
export class SyncHour {
  /** Starts with the hour, so that id order is time order. */
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') connection!: string;
  @Column('bigint') hour!: number;
  @Column('bigint') calls!: number;
  @Column('bigint') throttles!: number;
  @Column('bigint') tasks!: number;
  @Column('bigint') failures!: number;
  @Column('bigint') records!: number;
  @Column('double') peakQuotaRatio!: number;
  @VersionColumn() version!: number;
}

export const applySyncHours: Handler<'QuotaUsed'> = async (session, events) => {
  const hours = events.map(({ subject, data }) => {
    const hour = Date.parse(data.hour);
    return { ...data, id: `${hour}_${subject}`, hour };
  });
  await keepNewest(session, SyncHour, hours);
};
