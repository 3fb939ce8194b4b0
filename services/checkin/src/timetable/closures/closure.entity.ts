import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';

/** Whole days on which a room, a building or, with neither, the campus is shut. */
@Entity('closures')
export class Closure {
  @PrimaryColumn('varchar') id!: string;
  /** `YYYY-MM-DD` on each room's own calendar. Both are included. */
  @Column('varchar') firstDay!: string;
  @Column('varchar') lastDay!: string;
  @Column('varchar') reason!: string;
  @Column('varchar', { nullable: true }) building!: string | null;
  @Column('varchar', { nullable: true }) roomId!: string | null;
  /** The campus's, for meetings that have no room. */
  @Column('varchar') timeZone!: string;
  /** The row is kept, so that its version outranks earlier events, and a restore knows of it. */
  @Column('boolean') deleted!: boolean;
  /** False until every meeting has been cancelled or brought back, which takes many transactions. */
  @Column('boolean') settled!: boolean;
  @Column('bigint') createdAt!: number;
  @Column('bigint') updatedAt!: number;
  @VersionColumn() version!: number;
}
