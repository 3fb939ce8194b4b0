import type { Role } from '@catraca/platform';
import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';
import type { Method } from '../campus/students/identify.js';

/** What was issued, to list and revoke it. The token's text is never stored. */
@Entity('tokens')
export class Token {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') role!: Role;
  @Column('varchar') name!: string;
  @Column('varchar', { nullable: true }) roomId!: string | null;
  @Column('varchar', { nullable: true }) studentId!: string | null;
  @Column('simple-json', { nullable: true }) methods!: Method[] | null;
  @Column('bigint') createdAt!: number;
  @Column('bigint', { nullable: true }) revokedAt!: number | null;
  @VersionColumn() version!: number;
}
