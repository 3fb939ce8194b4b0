import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A document that is on its way: announced, being sent, or being read. */
@Entity('uploads')
export class UploadRow {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') project!: string;
  @Column('varchar') name!: string;
  /** Renewed while any file of the project is coming. After it, the sender is taken to have gone. */
  @Column('bigint') expiresAt!: number;
}
