import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A student is expected at the meetings of a class that start within any of their enrolments. */
@Entity('enrolments')
export class Enrolment {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') classId!: string;
  @Column('varchar') studentId!: string;
  /** Null is from the class's start. */
  @Column('bigint', { nullable: true }) startsAt!: number | null;
  /** Excluded. Null is until the class's end. */
  @Column('bigint', { nullable: true }) endsAt!: number | null;
  /** `staff`, or the source that listed it. */
  @Column('varchar') origin!: string;
}

export const isEnrolledAt = (
  { startsAt, endsAt }: Pick<Enrolment, 'startsAt' | 'endsAt'>,
  time: number,
): boolean => (startsAt ?? time) <= time && time < (endsAt ?? Infinity);

/** Staff took the student out of the class, so no import or roster puts them back. */
@Entity('enrolment_removals')
export class EnrolmentRemoval {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') classId!: string;
  @Column('varchar') studentId!: string;
  /** When their enrolment ended. 0 if it counts for no meeting at all. */
  @Column('bigint') endsAt!: number;
}

/** A class that lost a deleted student, of which the timetable's followers have yet to hear. */
@Entity('class_recounts')
export class ClassRecount {
  @PrimaryColumn('varchar') id!: string;
}
