import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';

// What is cancelled or deleted stays, so that a late event cannot bring it back.

@Entity('classes')
export class Class {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') code!: string;
  @Column('varchar') name!: string;
  @Column('int') enrolled!: number;
  @VersionColumn() version!: number;
}

@Entity('meetings')
export class Meeting {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') classId!: string;
  @Column('bigint') startsAt!: number;
  @Column('bigint') endsAt!: number;
  @Column('simple-json') roomIds!: string[];
  @Column('boolean') cancelled!: boolean;
  @VersionColumn() version!: number;
}

/** A meeting in one of its rooms, if it was timetabled after it began, when the door could not know of it. */
@Entity('late_bookings')
export class LateBooking {
  /** `{meetingId}:{roomId}` */
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') roomId!: string;
  @Column('varchar') classId!: string;
  @Column('bigint') startsAt!: number;
  @Column('bigint') endsAt!: number;
}

/** Whole days on which a room, a building or, with neither, the campus is shut. */
@Entity('closures')
export class Closure {
  @PrimaryColumn('varchar') id!: string;
  /** Counted from 1970, on each room's own calendar. Both are included. */
  @Column('int') firstDay!: number;
  @Column('int') lastDay!: number;
  @Column('varchar', { nullable: true }) building!: string | null;
  @Column('varchar', { nullable: true }) roomId!: string | null;
  @Column('boolean') deleted!: boolean;
  @VersionColumn() version!: number;
}

export const TIMETABLE_ENTITIES = [Class, Meeting, LateBooking, Closure];
