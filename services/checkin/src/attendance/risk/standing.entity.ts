import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';
import type { Figures } from '../registers/figures.js';

/** A student who is or was at risk in a class, as of its last review. */
@Entity('attendance_standings')
export class Standing {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') classId!: string;
  @Column('varchar') studentId!: string;
  /** Left as they were if the student leaves the class, so that a return repeats no event. */
  @Column('simple-json') figures!: Figures;
  /** At risk, and still in the class. */
  @Column('boolean') listed!: boolean;
  /** These two repeat figures, for the list to filter and sort by. */
  @Column('boolean') overLimit!: boolean;
  @Column('int') millionths!: number;
  @Column('bigint') classEndsAt!: number;
  @Column('bigint') eventTime!: number;
  /** Of its last event. */
  @VersionColumn() version!: number;
}
