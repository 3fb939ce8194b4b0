import { naturalId, type ConnectionRule, type RetryPolicy } from '@catraca/connector-kit';
import type { Message } from '@catraca/platform';
import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';

/** Whatever changes a connection's jobs, records, accounts or schedules locks this row first. */
@Entity('connections')
export class Connection {
  @PrimaryColumn('varchar') id!: string;
  /** Null once deleted, while what it owned is being removed. */
  @Column('varchar', { nullable: true }) name!: string | null;
  @Column('varchar') connector!: string;
  @Column('simple-json') settings!: unknown;
  /** Its secrets and webhook, encrypted. */
  @Column('text') sealed!: string;
  @Column('varchar') credentialId!: string;
  /** Null for the connector's own. So are `retry` and `timeoutMs`. */
  @Column('simple-json', { nullable: true }) limits!: ConnectionRule[] | null;
  @Column('double') margin!: number;
  @Column('simple-json', { nullable: true }) retry!: Partial<RetryPolicy> | null;
  @Column('int', { nullable: true }) timeoutMs!: number | null;
  @Column('boolean') hasGivenAccounts!: boolean;
  @Column('boolean') trackDeletions!: boolean;
  /** When an edit last pointed it at other data, such as with a new credential. */
  @Column('bigint') sourceChangedAt!: number;
  /** Set by the engine, which leaves `version` alone so that no edit goes stale. */
  @Column('text', { nullable: true }) pausedBecause!: string | null;
  @Column('simple-json', { nullable: true }) pauseMessage!: Message | null;
  @Column('bigint') createdAt!: number;
  @Column('bigint') updatedAt!: number;
  @VersionColumn() version!: number;
}

@Entity('accounts')
export class AccountRow {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') connectionId!: string;
  @Column('varchar') account!: string;
  @Column('simple-json') fields!: Record<string, unknown>;
  /** The circuit breaker: failures in a row, and when a task may next try an open one. */
  @Column('int') failures!: number;
  @Column('bigint') probeAt!: number;
}

/** Something that a connector remembers between jobs, such as a watermark. */
@Entity('memories')
export class MemoryRow {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') connectionId!: string;
  @Column('simple-json') value!: unknown;
}

export const memoryId = (connectionId: string, account: string, name: string): string =>
  naturalId(connectionId, account, name);
