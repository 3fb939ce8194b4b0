import { naturalId, type Collection } from '@catraca/connector-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One entry of a connector's collection. */
@Entity('state')
export class StateRow {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') connector!: string;
  @Column('varchar') collection!: string;
  @Column('varchar') scope!: Collection<unknown>['scope'];
  /** The id of the credential, the connection or the job. */
  @Column('varchar') ownerId!: string;
  /** The entry's key. */
  @Column('varchar') name!: string;
  /** JSON, or the vault's text for it, sealed under the entry's key. */
  @Column('text') value!: string;
  @Column('bigint') updatedAt!: number;
  /** When upkeep should next see to it. */
  @Column('bigint', { nullable: true }) dueAt!: number | null;
  /** The end of the lease of the replica that is seeing to it. */
  @Column('bigint') heldUntil!: number;
}

export type StateSet = Pick<StateRow, 'connector' | 'collection' | 'scope' | 'ownerId'>;

export const stateId = ({ connector, collection, ownerId }: StateSet, key: string): string =>
  naturalId(connector, collection, ownerId, key);
