import { createHash } from 'node:crypto';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What one source says of one meeting. A meeting that several list is still one meeting. */
@Entity('listings')
export class Listing {
  /** `listingId` of the source's own key for it. */
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') source!: string;
  @Column('varchar') classId!: string;
  @Column('varchar') meetingId!: string;
  @Column('bigint') startsAt!: number;
  @Column('bigint') endsAt!: number;
  @Column('simple-json') roomIds!: string[];
  @Column('boolean') cancelled!: boolean;
  /** The dates of the spreadsheet's row that it came from. */
  @Column('bigint', { nullable: true }) seriesFrom!: number | null;
  @Column('bigint', { nullable: true }) seriesUntil!: number | null;
  /** `clockOf` the room by whose clock the source gave the times, unless it gave instants. */
  @Column('varchar', { nullable: true }) clock!: string | null;
  /** Where sources disagree, the one that changed last is believed. */
  @Column('bigint') changedAt!: number;
}

/** A calendar's keys can be longer than an index allows. */
export const listingId = (key: string): string =>
  createHash('sha256').update(key).digest('base64url').slice(0, 22);

export const clockOf = ({ id, timeZone }: { id: string; timeZone: string }): string =>
  `${id} ${timeZone}`;
