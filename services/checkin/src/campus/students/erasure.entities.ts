import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';

/** The proof that a student was erased. It says nothing about who they were. */
@Entity('erasures')
export class Erasure {
  /** The id that the student had. */
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') credentialId!: string;
  @Column('bigint') erasedAt!: number;
  @Column('bigint', { nullable: true }) liftedAt!: number | null;
  @Column('bigint') updatedAt!: number;
  @VersionColumn() version!: number;
}

@Entity('tombstones')
export class Tombstone {
  /** A keyed hash of something that would identify an erased student again. */
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') erasureId!: string;
}
