import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { RosterTeacher } from '../enrolments/roster-teachers.js';

// The latest that sync has said of each item. An id is its hash, and `changedAt` its event's time.

/** Ties a roster's class to ours, so that either may change its code. */
@Entity('roster_classes')
export class RosterClass {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') codeKey!: string;
  @Column('varchar') name!: string;
  /** It may be of a class that staff deleted. */
  @Column('varchar') classId!: string;
  @Column('bigint') changedAt!: number;
}

/** A student's or a teacher's place in a roster's class. */
@Entity('roster_enrolments')
export class RosterEnrolment {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') connection!: string;
  @Column('varchar') classHash!: string;
  @Column('varchar') userHash!: string;
  @Column('varchar', { nullable: true }) matricula!: string | null;
  @Column('simple-json', { nullable: true }) teacher!: RosterTeacher | null;
  @Column('varchar', { nullable: true }) beginDate!: string | null;
  /** Excluded. */
  @Column('varchar', { nullable: true }) endDate!: string | null;
  @Column('boolean') active!: boolean;
  @Column('bigint') changedAt!: number;
  /** It has yet to be applied, and may be waiting for its class or its student. */
  @Column('boolean') pending!: boolean;
  /** Whose it was when it was last applied. Both are empty before that, and a teacher's has no student. */
  @Column('varchar') classId!: string;
  @Column('varchar') studentId!: string;
}

/** The `roomsSeen` of a meeting that has yet to be applied. */
export const NOT_APPLIED = -1;

@Entity('feed_meetings')
export class FeedMeeting {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') connection!: string;
  @Column('varchar') title!: string;
  @Column('text') location!: string;
  @Column('bigint') startsAt!: number;
  @Column('bigint') endsAt!: number;
  /** Null if its class meets on no other day of the term. */
  @Column('bigint', { nullable: true }) termStartsAt!: number | null;
  @Column('boolean') isFloating!: boolean;
  @Column('boolean') cancelled!: boolean;
  @Column('boolean') listed!: boolean;
  @Column('bigint') changedAt!: number;
  /** How many versions of rooms there were when one of its rooms was not found. Null if all were. */
  @Column('bigint', { nullable: true }) roomsSeen!: number | null;
  /** The names of those rooms, one on each line. */
  @Column('varchar', { nullable: true }) unmatched!: string | null;
}

/** The `origin` of a connection's enrolments and teachers, and the `source` of its meetings. */
export const originOf = (connection: string): string => `connection ${connection}`;
