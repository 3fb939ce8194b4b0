import { naturalId } from '@catraca/connector-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** How far a connection's index has followed its feed. Whatever changes the index locks this row. */
@Entity('index_states')
export class IndexState {
  /** The connection's. */
  @PrimaryColumn('varchar') id!: string;
  /** Names the connector's index that the entries were made by. Empty while they are being cleared. */
  @Column('varchar') declaration!: string;
  @Column('varchar') feedCursor!: string;
  /** Every change up to this one is in the index. */
  @Column('bigint') changeNumber!: number;
}

/** A record that is not deleted, as its connector describes it. The table is kept in the order of ids. */
@Entity('index_entries')
export class IndexRow {
  /** `entryPrefix` and its position. */
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') recordId!: string;
  @Column('varchar') setId!: string;
  @Column('text') words!: string;
  /** A list in JSON. */
  @Column('text') tags!: string;
  @Column('simple-json') amounts!: [name: string, amount: number][];
}

/** The entries of one account, kind and day, summed. */
@Entity('index_totals')
export class TotalRow {
  /** `totalPrefix` and the day. */
  @PrimaryColumn('varchar') id!: string;
  @Column('bigint') records!: number;
  @Column('simple-json') amounts!: [name: string, sum: number, records: number][];
}

// Both start with the connection's id, so that all of its rows are one range.
export const entryPrefix = (connectionId: string, kind: string): string =>
  `${connectionId}:${naturalId(kind).slice(0, 10)} `;
export const totalPrefix = (connectionId: string, setId: string): string =>
  `${connectionId}:${setId} `;

export const withoutPrefix = (id: string): string => id.slice(id.indexOf(' ') + 1);
