import type { Message } from '@catraca/platform';
import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';
import type { Claims } from './claims.js';
import type { Rules } from './rules.schemas.js';

/** An account at the provider that has tried to sign in, and who it is here. */
@Entity('identities')
export class Identity {
  @PrimaryColumn('varchar') id!: string;
  /** A hash of the issuer and the subject, and the only thing that an identity is found by. */
  @Column('varchar') accountKey!: string;
  @Column('varchar') issuer!: string;
  /** The account's address or username, for an administrator to know it by. */
  @Column('varchar') label!: string;
  /** As last received. */
  @Column('simple-json') claims!: Claims;
  /** Both are set for someone who has been a student and a user. */
  @Column('varchar', { nullable: true }) userId!: string | null;
  @Column('varchar', { nullable: true }) studentId!: string | null;
  /** An administrator made the link, and no rule has given it a role since. */
  @Column('boolean') linkedByHand!: boolean;
  /** Why the last sign-in was refused. */
  @Column('simple-json', { nullable: true }) refusal!: Message | null;
  @Column('bigint') seenAt!: number;
  /** Set while it is linked to nobody. */
  @Column('bigint', { nullable: true }) unlinkedAt!: number | null;
}

/** The one row that holds the rules. */
@Entity('sign_on_rules')
export class StoredRules {
  @PrimaryColumn('varchar') id!: string;
  @Column('simple-json') rules!: Rules;
  @VersionColumn() version!: number;
}
