import { DAY_MS } from '@catraca/platform';
import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';

/** Bounds how far back to look for the meetings that cover a moment. */
export const LONGEST_MEETING_MS = DAY_MS;
export const MOST_ROOMS_OF_MEETING = 50;

/** `withdrawn`: no source lists it any more. It is kept, unseen, in case one lists it again. */
export const CANCELLERS = ['staff', 'source', 'closure', 'withdrawn'] as const;
export type CancelledBy = (typeof CANCELLERS)[number];

/** When and where. `endsAt` is excluded, and `roomIds` are sorted. An online meeting has no room. */
export interface Place {
  startsAt: number;
  endsAt: number;
  roomIds: string[];
}

/** What a meeting's sources say of it, taken together. */
export interface Listed extends Place {
  state: 'planned' | 'cancelled' | 'withdrawn';
}

/** What staff said instead. Each part outlives any import. */
export interface Decision {
  times?: Omit<Place, 'roomIds'>;
  roomIds?: string[];
  /** False holds a meeting that its source cancelled. */
  cancelled?: boolean;
  reason?: string;
}

/**
 * One occasion of a class, in however many rooms. Its id never changes. Its place and `cancelledBy`
 * follow from `listed`, `decision` and the closures, and only `TimetableStore` writes them.
 */
@Entity('meetings')
export class Meeting {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') classId!: string;
  @Column('bigint') startsAt!: number;
  @Column('bigint') endsAt!: number;
  /** Without those that are closed, unless all are. */
  @Column('simple-json') roomIds!: string[];
  /** Null if it takes place. */
  @Column('varchar', { nullable: true }) cancelledBy!: CancelledBy | null;
  @Column('varchar', { nullable: true }) closureId!: string | null;
  /** Where it was before it was moved, if it had begun by then. Scans there still count. */
  @Column('simple-json', { nullable: true }) earlierPlaces!: Place[] | null;
  /** Somebody's attendance was marked by hand, so no import withdraws it. */
  @Column('boolean') marked!: boolean;
  @Column('simple-json') listed!: Listed;
  @Column('simple-json', { nullable: true }) decision!: Decision | null;
  /** When staff last added it, or made or undid a decision. */
  @Column('bigint', { nullable: true }) decidedAt!: number | null;
  @Column('bigint') updatedAt!: number;
  @VersionColumn() version!: number;
}

/** A meeting in one of its rooms, so that a room's meetings can be found. A withdrawn one has none. */
@Entity('bookings')
export class Booking {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') meetingId!: string;
  @Column('varchar') classId!: string;
  @Column('varchar') roomId!: string;
  @Column('bigint') startsAt!: number;
  @Column('bigint') endsAt!: number;
  @Column('boolean') cancelled!: boolean;
}
