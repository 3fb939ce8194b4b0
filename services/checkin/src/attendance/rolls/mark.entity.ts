import { Column, Entity, PrimaryColumn } from 'typeorm';

export const MARKS = ['present', 'late', 'absent', 'excused'] as const;

/** What a teacher or staff said of one student at one meeting. It overrules the scans. */
@Entity('attendance_marks')
export class Mark {
  /** From `markId`. */
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') meetingId!: string;
  @Column('varchar') classId!: string;
  @Column('varchar') studentId!: string;
  /** Null once it was taken back. The row stays, so that a restore does not bring the mark back. */
  @Column('varchar', { nullable: true }) status!: (typeof MARKS)[number] | null;
  /** Free text, which may tell of an illness. */
  @Column('varchar') reason!: string;
  /** Their name then. */
  @Column('varchar', { nullable: true }) author!: string | null;
  @Column('bigint') markedAt!: number;
}

export const markId = (meetingId: string, studentId: string): string => `${meetingId}:${studentId}`;
