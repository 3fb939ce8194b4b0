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

/** Per erasure, because one that was lifted and a later one of the same person arrive in any order. */
@Entity('tombstones')
export class Tombstone {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') hash!: string;
  @Column('varchar') erasureId!: string;
}

export function tombstone(erasureId: string, hash: string): Tombstone {
  return { id: naturalId(erasureId, hash), hash, erasureId };
}
