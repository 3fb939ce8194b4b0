import type { ScheduleDefinition } from '@catraca/connector-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('schedules')
export class Schedule {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') connectionId!: string;
  @Column('simple-json') definition!: ScheduleDefinition;
  /** It stays in the past while a run is owed. */
  @Column('bigint') nextRunAt!: number;
  @Column('varchar', { nullable: true }) lastJobId!: string | null;
}
