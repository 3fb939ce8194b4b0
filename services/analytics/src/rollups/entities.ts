import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Figures, Hours } from './figures.js';
import type { Packed } from './packed.js';
import type { Presence } from './presence.js';

/** What a room did in `span` days from `day`, on its own calendar. Days with nothing have no row. */
@Entity('room_rollups')
export class RoomRollup {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') roomId!: string;
  @Column('int') span!: number;
  @Column('int') day!: number;
  @Column('simple-json') figures!: Figures;
  @Column('text') students!: Packed;
  /** Only single days have this and `presence`. */
  @Column('simple-json', { nullable: true }) hours!: Hours | null;
  @Column('simple-json', { nullable: true }) presence!: Presence | null;
}

/** One date of a building, a type, a type within a building, or the whole campus. */
@Entity('group_days')
export class GroupDay {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') groupId!: string;
  @Column('int') day!: number;
  /** A copy of `figures.peak`, so that it can be indexed. */
  @Column('int') peak!: number;
  @Column('simple-json') figures!: Figures;
  @Column('simple-json') hours!: Hours;
  @Column('text') students!: Packed;
}

/** A day whose rollups must be worked out again. It is a day in UTC, as the room may not be known yet. */
@Entity('stale_days')
export class StaleDay {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') roomId!: string;
  @Column('int') day!: number;
  /** Tells whether the day changed again while it was being worked out. */
  @Column('int') changes!: number;
}

/** A small number for each student, by which rollups list them. */
@Entity('student_numbers')
export class StudentNumber {
  @PrimaryColumn('bigint') id!: number;
  @Column('varchar') studentId!: string;
}

export const ROLLUP_ENTITIES = [RoomRollup, GroupDay, StudentNumber, StaleDay];
