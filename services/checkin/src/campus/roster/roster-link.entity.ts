import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';

/** Ties an entry of an outside roster to a student, so that a new matrícula is not a new person. */
@Entity('roster_links')
export class RosterLink {
  /** The subject of the entry's `StudentSynced` events. */
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') studentId!: string;
  @Column('boolean') active!: boolean;
  /** The version of the entry that was last applied. */
  @VersionColumn() version!: number;
  /** The time of that version's event. Null, like `userHash`, in links of earlier releases. */
  @Column('bigint', { nullable: true }) changedAt!: number | null;
  @Column('varchar', { nullable: true }) userHash!: string | null;
}
