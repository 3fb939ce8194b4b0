import { naturalId } from '@catraca/connector-kit';
import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';

/** The latest that check-in has said about an erased student. */
@Entity('erasures')
export class Erasure {
  @PrimaryColumn('varchar') id!: string;
  @Column('boolean') lifted!: boolean;
  /** The roster records have yet to be searched for this version. */
  @Column('boolean') pending!: boolean;
  @VersionColumn() version!: number;
}

/** A hash that recognises an erased student. Each erasure has its own, so undoing one leaves a later one whole. */
@Entity('tombstones')
export class Tombstone {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') hash!: string;
  @Column('varchar') erasureId!: string;
}

export function tombstone(erasureId: string, hash: string): Tombstone {
  return { id: naturalId(erasureId, hash), hash, erasureId };
}
