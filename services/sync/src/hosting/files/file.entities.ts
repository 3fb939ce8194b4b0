import { Column, Entity, PrimaryColumn } from 'typeorm';

export interface Move {
  from: string;
  to: string;
}

/**
 * The staged files of one task.
 * - `open`: being written. The task's commit makes it `committed`; if its process dies, it is `spent`.
 * - `committed`: its moves must happen, and any process may make them. Then it is `spent`.
 * - `spent`: its staging folders may be deleted.
 */
@Entity('file_batches')
export class FileBatch {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') topic!: string;
  @Column('varchar') state!: 'open' | 'committed' | 'spent';
  @Column('simple-json') stagingFolders!: string[];
  @Column('simple-json') moves!: Move[];
  @Column('bigint') renewedAt!: number;
}

/** A path that is taken permanently, by the batch that delivered its file or by a folder's owner. */
@Entity('file_claims')
export class FileClaim {
  @PrimaryColumn('varchar') id!: string;
  @Column('text') path!: string;
  @Column('varchar') owner!: string;
  @Column('bigint') claimedAt!: number;
}
