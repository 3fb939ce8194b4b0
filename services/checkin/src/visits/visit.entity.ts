import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';

export const CLOSING_CAUSES = ['checkout', 'move'] as const;
export type ClosedBy = (typeof CLOSING_CAUSES)[number];

@Entity('visits')
export class Visit {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') studentId!: string;
  @Column('varchar') roomId!: string;
  @Column('bigint') checkedInAt!: number;
  @Column('bigint', { nullable: true }) checkedOutAt!: number | null;
  @Column('varchar', { nullable: true }) closedBy!: ClosedBy | null;
  /** `studentId` while the visit is open. Its unique index allows one open visit per student. */
  @Column('varchar', { nullable: true }) openStudentId!: string | null;
  @Column('bigint') eventTime!: number;
  @VersionColumn() version!: number;
}
