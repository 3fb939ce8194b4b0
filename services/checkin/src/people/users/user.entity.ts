import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';

export const USER_ROLES = ['admin', 'staff', 'operator', 'teacher', 'viewer'] as const;
export type UserRole = (typeof USER_ROLES)[number];

/** A person who works with the console. Students have no account: their record stands for one. */
@Entity('users')
export class User {
  @PrimaryColumn('varchar') id!: string;
  /** In lower case. */
  @Column('varchar') username!: string;
  @Column('varchar') name!: string;
  @Column('varchar') role!: UserRole;
  @Column('simple-json', { nullable: true }) buildings!: string[] | null;
  @Column('simple-json', { nullable: true }) connections!: string[] | null;
  /** Null until an invitation is accepted, and for whoever uses only single sign-on. */
  @Column('varchar', { nullable: true }) passwordHash!: string | null;
  @Column('boolean') disabled!: boolean;
  /** It does not raise the version, or a sign-in would spoil an administrator's edit. */
  @Column('bigint', { nullable: true }) lastSignInAt!: number | null;
  @Column('bigint') createdAt!: number;
  @VersionColumn() version!: number;
}

/** Keeps a restore from bringing the user back. */
@Entity('deleted_users')
export class DeletedUser {
  @PrimaryColumn('varchar') id!: string;
  @Column('bigint') deletedAt!: number;
}

/** An invitation or a reset: it lets a user choose a password. Using the link deletes the row. */
@Entity('password_links')
export class PasswordLink {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') userId!: string;
  /** The user or the token that asked for it. */
  @Column('varchar') issuerId!: string;
  @Column('bigint') expiresAt!: number;
}
