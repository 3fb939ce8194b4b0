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
