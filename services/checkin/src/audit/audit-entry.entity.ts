import { Column, Entity, PrimaryColumn } from 'typeorm';

type Fields = Record<string, unknown>;

/** One thing that somebody did. Only erasure and retention change it. */
@Entity('audit_entries')
export class AuditEntry {
  @PrimaryColumn('varchar') id!: string;
  @Column('bigint') at!: number;
  /** The student's or user's id, or else the token's. */
  @Column('varchar') actorId!: string;
  /** As it was then. A student's is never stored, so that it goes when they do. */
  @Column('varchar', { nullable: true }) actorName!: string | null;
  @Column('varchar') credentialId!: string;
  @Column('varchar', { nullable: true }) role!: string | null;
  @Column('varchar') action!: string;
  /** The action in English. */
  @Column('varchar') summary!: string;
  @Column('varchar') subjectType!: string;
  @Column('varchar', { nullable: true }) subjectId!: string | null;
  @Column('varchar', { nullable: true }) subjectName!: string | null;
  /** The student whose data the entry holds. */
  @Column('varchar', { nullable: true }) studentId!: string | null;
  @Column('simple-json', { nullable: true }) before!: Fields | null;
  @Column('simple-json', { nullable: true }) after!: Fields | null;
}
