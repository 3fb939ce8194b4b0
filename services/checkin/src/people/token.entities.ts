import type { Role } from '@catraca/platform';
import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';
import type { Method } from '../campus/students/identify.js';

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
}

/** What was issued, to list and revoke it. The token's text is never stored. */
@Entity('tokens')
export class Token extends Grant {
  @PrimaryColumn('varchar') id!: string;
  @Column('bigint') createdAt!: number;
  @Column('bigint', { nullable: true }) revokedAt!: number | null;
  @VersionColumn() version!: number;
}

/** A token that has yet to be collected. Using the link deletes the row. */
@Entity('sign_in_links')
export class SignInLink extends Grant {
  @PrimaryColumn('varchar') id!: string;
  /** The token that asked for it. */
  @Column('varchar') issuerId!: string;
  @Column('bigint') expiresAt!: number;
}
