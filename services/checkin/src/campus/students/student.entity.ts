import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';

export interface RemovedCard {
  card: string;
  removedAt: number;
}

@Entity('students')
export class Student {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') matricula!: string;
  @Column('varchar') name!: string;
  /** Eleven digits, with no punctuation. */
  @Column('varchar', { nullable: true }) cpf!: string | null;
  @Column('varchar', { nullable: true }) email!: string | null;
  /** As it was typed. */
  @Column('varchar', { nullable: true }) card!: string | null;
  /** As it is compared. `saveStudents` derives it. */
  @Column('varchar', { nullable: true }) cardKey!: string | null;
  /** Unique with `cardKey`. Above 0 only where an earlier release let two students share a key. */
  @Column('int') cardRank!: number;
  /** The serial of their one valid QR badge. */
  @Column('varchar', { nullable: true }) badge!: string | null;
  @Column('boolean') active!: boolean;
  /** Set while staff keep the student inactive. */
  @Column('bigint', { nullable: true }) suspendedAt!: number | null;
  /** An earlier release deactivated them, and did not record whether staff or an import had asked. */
  @Column('boolean') suspensionPresumed!: boolean;
  /** The cards that staff took from this student, oldest first. */
  @Column('simple-json', { nullable: true }) removedCards!: RemovedCard[] | null;
  /** When staff last made or undid a suspension or a removal. */
  @Column('bigint', { nullable: true }) decidedAt!: number | null;
  /** No complete list has included them yet, so `deactivateMissing` spares them. */
  @Column('boolean') addedByHand!: boolean;
  @Column('bigint') createdAt!: number;
  @Column('bigint') updatedAt!: number;
  @VersionColumn() version!: number;
}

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
