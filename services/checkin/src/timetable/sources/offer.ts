import type { Interval } from '@catraca/events';
import type { NamedTeacher } from '../classes/teachers.js';
import type { Place } from '../meetings/meeting.entity.js';
import type { Listing } from './listing.entity.js';

export interface OfferedMeeting extends Place {
  /** Unique among all sources, and the same after a move: a feed's name, a UID and the original start. */
  key: string;
  cancelled: boolean;
  /** As in `Listing`. */
  series?: Interval;
  clock?: string;
  /** If any meeting of a term has some, they replace those that this source named before. */
  teachers?: NamedTeacher[];
}

export interface OfferedClass {
  code: string;
  /** Left as it is, if absent. */
  name?: string;
  meetings: OfferedMeeting[];
  /** Whether a listing of this class and source that is not among `meetings` is withdrawn. By default none is. */
  drops?: (listing: Listing) => boolean;
  /** `drops` is also asked about the code's terms in this time that none of `meetings` is of. */
  period?: Interval;
}

/** What one source says now of some classes. A few hundred meetings suit one transaction. */
export interface Offer {
  /** At most 200 characters. */
  source: string;
  classes: OfferedClass[];
  /** It comes in parts, so each meeting's `series` says when its term began. One with none stands alone. */
  isPartial?: boolean;
  /** The keys of listings to withdraw, whatever their class. */
  droppedKeys?: string[];
}
