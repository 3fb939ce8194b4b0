import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';

@Entity('students')
export class Student {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') matricula!: string;
  @Column('varchar') name!: string;
  /** Eleven digits, with no punctuation. */
  @Column('varchar', { nullable: true }) cpf!: string | null;
  @Column('varchar', { nullable: true }) email!: string | null;
  @Column('varchar', { nullable: true }) card!: string | null;
  /** The serial of their one valid QR badge. */
  @Column('varchar', { nullable: true }) badge!: string | null;
  @Column('boolean') active!: boolean;
  @Column('bigint') createdAt!: number;
  @Column('bigint') updatedAt!: number;
  @VersionColumn() version!: number;
}
