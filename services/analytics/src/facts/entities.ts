import type { EventData } from '@catraca/events';
import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';

/** The latest state of a room. A deleted one stays, so that a late event cannot bring it back. */
@Entity('rooms')
export class Room {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') code!: string;
  @Column('int') capacity!: number;
  @Column('varchar') type!: string;
  @Column('varchar', { nullable: true }) building!: string | null;
  @Column('varchar') timeZone!: string;
  @Column('int') typicalStayMinutes!: number;
  @Column('boolean') deleted!: boolean;
  @VersionColumn() version!: number;
}

/** Every state that a room has had: a report on the past needs the capacity of the time. */
@Entity('room_versions')
export class RoomVersion {
  /** `{roomId}:{version}` */
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') roomId!: string;
  @Column('simple-json') state!: EventData<'RoomChanged'>;
}

/** A table of its own, because a visit may arrive before its room does. Changed only by increments. */
@Entity('room_totals')
export class RoomTotals {
  @PrimaryColumn('varchar') id!: string;
  @Column('int') occupancy!: number;
  @Column('bigint') visits!: number;
}

/** A voided one stays, so that a late event cannot bring it back. */
@Entity('visits')
export class Visit {
  @PrimaryColumn('varchar') id!: string;
  /** Null after erasure or retention. */
  @Column('varchar', { nullable: true }) studentId!: string | null;
  @Column('varchar') roomId!: string;
  @Column('bigint') checkedInAt!: number;
  /** Null if its event did not say. */
  @Column('bigint', { nullable: true }) lastSeenAt!: number | null;
  /** The end of the class that it was for, if any. */
  @Column('bigint', { nullable: true }) classEndsAt!: number | null;
  @Column('bigint', { nullable: true }) checkedOutAt!: number | null;
  @Column('varchar', { nullable: true }) closedBy!: string | null;
  /** Lasts over a day. With these indexed apart, a search for the others looks back only one day. */
  @Column('boolean') isLong!: boolean;
  @Column('boolean') voided!: boolean;
  @VersionColumn() version!: number;
}

export const LACK_OF_SEATS = 'capacity_exceeded';

@Entity('refusals')
export class Refusal {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar', { nullable: true }) roomId!: string | null;
  @Column('varchar') reason!: string;
  @Column('bigint') refusedAt!: number;
}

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

export const FACT_ENTITIES = [Room, RoomVersion, RoomTotals, Visit, Refusal, SyncHour];
