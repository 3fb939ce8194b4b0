import { Column, Entity, PrimaryColumn } from 'typeorm';

/**
 * How far one process has numbered a connection's changes. A restore takes these rows back with the
 * records, and a row that went back never moves again, so a cursor that names one can be checked.
 */
@Entity('feed_writers')
export class FeedWriter {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') connectionId!: string;
  @Column('bigint') lastNumber!: number;
}

/** Says that a record was erased. It has the record's id but not its key, which may name a person. */
@Entity('removals')
export class Removal {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') connectionId!: string;
  @Column('varchar') kind!: string;
  @Column('bigint') changeNumber!: number;
}
