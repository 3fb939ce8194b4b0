import type { TimetabledEnds } from '../../campus/visits/lifecycle.js';

/** What entitles a newcomer to somebody else's seat. */
export interface Claim extends Pick<TimetabledEnds, 'classEndsAt'> {
  /** The room keeps seats for their class. */
  hasPriority: boolean;
}

/** Stored with each entry, so that a later edit of the timetable does not rewrite visits that are over. */
export type Stamp = Claim & TimetabledEnds;

export interface KeptSeats {
  studentIds: ReadonlySet<string>;
  until: number;
}

/** What the timetable means for one person, at one door, at one moment. */
export interface Timetabled extends Stamp {
  /** A closure covers the day. */
  isShut: boolean;
  /** The room admits only the students of a class that is not theirs. */
  isExcluded: boolean;
  /** The room keeps seats for a class that is not theirs. */
  kept?: KeptSeats;
}

export const NOTHING_TIMETABLED: Timetabled = {
  classEndsAt: null,
  shutsAt: null,
  hasPriority: false,
  isShut: false,
  isExcluded: false,
};

export function stampOf({ classEndsAt, shutsAt, hasPriority }: Stamp): Stamp {
  return { classEndsAt, shutsAt, hasPriority };
}
