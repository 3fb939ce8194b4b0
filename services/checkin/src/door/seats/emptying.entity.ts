import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Staff ended every visit in a room. It is kept so that it also ends those that are uploaded later. */
@Entity('emptyings')
export class Emptying {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') roomId!: string;
  @Column('varchar') credentialId!: string;
  @Column('bigint') emptiedAt!: number;
}
