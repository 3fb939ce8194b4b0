import { Column, Entity, PrimaryColumn } from 'typeorm';

/** All the limiter's state when embedded. Beside Redis, only what must outlive it. */
@Entity('limiter_state')
export class LimiterState {
  @PrimaryColumn('varchar') id!: string;
  @Column('text') value!: string;
  @Column('bigint') expiresAt!: number;
}
