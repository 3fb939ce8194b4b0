import type { CLOSING_CAUSES, VISIT_FLAGS } from '@catraca/events';
import { DAY_MS } from '@catraca/platform';
import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';

export type ClosedBy = (typeof CLOSING_CAUSES)[number];
export type Flag = (typeof VISIT_FLAGS)[number];

/** The highest maximum stay. It bounds how far to look for the visits that cover a moment. */
export const LONGEST_VISIT_MS = 7 * DAY_MS;

/** Whatever opens, closes or moves a visit holds the locks of its student and its room. */
@Entity('visits')
export class Visit {
  @PrimaryColumn('varchar') id!: string;
  /** Null after erasure or retention. */
  @Column('varchar', { nullable: true }) studentId!: string | null;
  @Column('varchar') roomId!: string;
  @Column('bigint') checkedInAt!: number;
  /** When the student last scanned in again, if they did. */
  @Column('bigint', { nullable: true }) renewedAt!: number | null;
  @Column('bigint', { nullable: true }) checkedOutAt!: number | null;
  @Column('varchar', { nullable: true }) closedBy!: ClosedBy | null;
  @Column('simple-json') flags!: Flag[];
  /** A voided visit is kept, so that its version outranks earlier events that arrive late. */
  @Column('boolean') voided!: boolean;
  /** The end of its maximum stay. */
  @Column('bigint') stayUntil!: number;
  /** The end of the meetings that its last scan covers, if any. */
  @Column('bigint', { nullable: true }) classEndsAt!: number | null;
  /** When a closure next shuts the room, if that is within reach of the visit. */
  @Column('bigint', { nullable: true }) shutsAt!: number | null;
  /** When it closes by itself: the first of those three and closing time. Null once it is closed. */
  @Column('bigint', { nullable: true }) dueAt!: number | null;
  /** `studentId` while the visit is open. Its unique index allows one open visit per student. */
  @Column('varchar', { nullable: true }) openStudentId!: string | null;
  @Column('bigint') eventTime!: number;
  @VersionColumn() version!: number;
}
