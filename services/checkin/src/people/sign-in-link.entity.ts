import type { Role } from '@catraca/platform';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Method } from '../campus/students/identify.js';

/** A token that has yet to be collected. Using the link deletes the row. */
@Entity('sign_in_links')
export class SignInLink {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') role!: Role;
  @Column('varchar') name!: string;
  @Column('varchar', { nullable: true }) roomId!: string | null;
  @Column('varchar', { nullable: true }) studentId!: string | null;
  @Column('simple-json', { nullable: true }) methods!: Method[] | null;
  /** The token that asked for it. */
  @Column('varchar') issuerId!: string;
  @Column('bigint') expiresAt!: number;
}
