import { naturalId } from '@catraca/connector-kit';
import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';

@Entity('records')
export class RecordRow {
  /** In the order first seen. */
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') naturalId!: string;
  @Column('varchar') connectionId!: string;
  /** The same for the records of one connection, account and kind. */
  @Column('varchar') setId!: string;
  @Column('varchar') kind!: string;
  @Column('varchar') account!: string;
  @Column('varchar') key!: string;
  @Column('varchar') hash!: string;
  /** Text, so that numbers stay exact. */
  @Column('text') json!: string;
  @Column('bigint') updatedAt!: number;
  /** When a whole read of its list first missed it. */
  @Column('bigint', { nullable: true }) deletedAt!: number | null;
  /** The latest call that showed it or its absence: when it was sent, and by which job. */
  @Column('bigint') readAt!: number;
  @Column('varchar', { nullable: true }) readBy!: string | null;
  /** Its place in the connection's feed. */
  @Column('bigint') changeNumber!: number;
  @VersionColumn() version!: number;
}

export const setIdOf = (connectionId: string, account: string, kind: string): string =>
  naturalId(connectionId, account, kind);

/** Says that a job saw a record. Its id is `{jobId}:{recordId}`, so a job's links are one range. */
@Entity('job_records')
export class JobRecord {
  @PrimaryColumn('varchar') id!: string;
  /** For a row of a list, a short hash of each content that the job saw under its key, in order. */
  @Column('varchar', { nullable: true }) contents!: string | null;
}

export const linkId = (jobId: string, recordId: string): string => `${jobId}:${recordId}`;

/** The bounds, both excluded, of a job's links after a record. */
export const linksOf = (jobId: string, afterRecordId = ''): [string, string] => [
  linkId(jobId, afterRecordId),
  `${jobId};`,
];
