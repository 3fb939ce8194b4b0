import { COLUMN, creatingTables } from '@catraca/platform';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Feed } from './feeds.js';

/**
 * An owner's authorisation of a distributed application, from the link code on. Like its tokens,
 * which are a login, it belongs to the application and not to one connection.
 */
@Entity('ifood_grants')
export class GrantRow {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') credentialId!: string;
  @Column('text') sealedVerifier!: string;
  /** Whether its shops are known. */
  @Column('boolean') isListed!: boolean;
  /** A digest of the refresh token that iFood last refused. */
  @Column('varchar', { nullable: true }) refusedToken!: string | null;
  @Column('bigint') refusedAt!: number;
  @Column('bigint') createdAt!: number;
  /** When the keeper next sees to it. */
  @Column('bigint') dueAt!: number;
}

/** A shop, and the latest grant that covers it. */
@Entity('ifood_shops')
export class LinkedShop {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') credentialId!: string;
  @Column('varchar') grantId!: string;
  @Column('varchar') merchant!: string;
  @Column('varchar', { nullable: true }) name!: string | null;
}

/** How far one job has read one feed of one shop. */
@Entity('ifood_readings')
export class Reading {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') jobId!: string;
  @Column('varchar') account!: string;
  @Column('varchar') feed!: Feed;
  @Column('int') windowsLeft!: number;
  @Column('int') windowsWithRows!: number;
  @Column('bigint') updatedAt!: number;
}

export const CreateIfoodTables = creatingTables('CreateIfoodTables1798675200430', {
  ifood_grants: {
    columns: {
      id: COLUMN.id,
      credentialId: COLUMN.reference,
      sealedVerifier: 'TEXT NOT NULL',
      isListed: 'BOOLEAN NOT NULL',
      refusedToken: 'VARCHAR(64)',
      refusedAt: COLUMN.time,
      createdAt: COLUMN.time,
      dueAt: COLUMN.time,
    },
    indexes: [['dueAt']],
  },
  ifood_shops: {
    columns: {
      id: COLUMN.id,
      credentialId: COLUMN.reference,
      grantId: COLUMN.reference,
      merchant: 'VARCHAR(128) NOT NULL',
      name: 'VARCHAR(255)',
    },
    indexes: [['credentialId', 'id'], ['grantId']],
  },
  ifood_readings: {
    columns: {
      id: COLUMN.id,
      jobId: COLUMN.reference,
      account: 'VARCHAR(128) NOT NULL',
      feed: 'VARCHAR(16) NOT NULL',
      windowsLeft: 'INT NOT NULL',
      windowsWithRows: 'INT NOT NULL',
      updatedAt: COLUMN.time,
    },
    indexes: [['jobId'], ['updatedAt']],
  },
});
