import type { Credential, Role } from '@catraca/platform';
import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';
import type { Method } from '../campus/students/identify.js';

export type Withheld = NonNullable<Credential['withheld']>[number];

/** What a token lets its holder be. */
export abstract class Grant {
  @Column('varchar') role!: Role;
  @Column('varchar') name!: string;
  @Column('varchar', { nullable: true }) roomId!: string | null;
  @Column('varchar', { nullable: true }) studentId!: string | null;
  @Column('simple-json', { nullable: true }) methods!: Method[] | null;
  @Column('simple-json', { nullable: true }) buildings!: string[] | null;
  @Column('simple-json', { nullable: true }) connections!: string[] | null;
  @Column('simple-json', { nullable: true }) httpMethods!: string[] | null;
  @Column('int', { nullable: true }) sharePercent!: number | null;
  @Column('simple-json', { nullable: true }) withheld!: Withheld[] | null;
}

/** A program's `token`, a kiosk's or a sign's (`device`), or a person's `session`. */
export const KINDS = ['token', 'device', 'session'] as const;

/** How a session began. */
export const WAYS = ['password', 'single_sign_on', 'link', 'token'] as const;
export type Way = (typeof WAYS)[number];

/** What was issued, to list and revoke it. The token's text is never stored. */
@Entity('tokens')
export class Token extends Grant {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') kind!: (typeof KINDS)[number];
  @Column('varchar', { nullable: true }) userId!: string | null;
  /** The user or the token whose disabling or revocation also ends this one. */
  @Column('varchar', { nullable: true }) issuerId!: string | null;
  @Column('varchar', { nullable: true }) way!: Way | null;
  @Column('varchar', { nullable: true }) browser!: string | null;
  @Column('bigint') createdAt!: number;
  @Column('bigint', { nullable: true }) expiresAt!: number | null;
  /** No renewal takes a session past this. */
  @Column('bigint', { nullable: true }) endsAt!: number | null;
  @Column('bigint', { nullable: true }) lastSeenAt!: number | null;
  @Column('bigint', { nullable: true }) revokedAt!: number | null;
  /** Its own holder revoked it, so what it issued stays good. */
  @Column('boolean') signedOut!: boolean;
  @VersionColumn() version!: number;
}

/** A token that has yet to be collected. Using the link deletes the row. */
@Entity('sign_in_links')
export class SignInLink extends Grant {
  @PrimaryColumn('varchar') id!: string;
  /** The user or the token that asked for it. */
  @Column('varchar') issuerId!: string;
  @Column('bigint') expiresAt!: number;
}
