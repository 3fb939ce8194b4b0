import type { Message } from '@catraca/platform';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Progress } from './tables/progress.js';

/** A database of the user's own, in which a connection keeps tables in step with its records. */
@Entity('destinations')
export class Destination {
  /** The connection's. */
  @PrimaryColumn('varchar') id!: string;
  /** With no password. */
  @Column('text') url!: string;
  /** The password, encrypted. */
  @Column('text') sealed!: string;
  @Column('text', { nullable: true }) certificateAuthority!: string | null;
  @Column('varchar') tablePrefix!: string;
  /** New with each save, so that work under the settings before it stops. */
  @Column('varchar') revision!: string;
  @Column('bigint') updatedAt!: number;
  /** What the destination last held, to show while it is away. Batches go by the destination's own. */
  @Column('simple-json', { nullable: true }) progress!: Progress | null;
  @Column('bigint', { nullable: true }) reachedAt!: number | null;
  /** Why the last attempt failed. */
  @Column('simple-json', { nullable: true }) fault!: Message | null;
}

/** What the password is sealed to, so that it does not open as the connection's own secrets. */
export const sealIdOf = (connectionId: string): string => `${connectionId}:destination`;
