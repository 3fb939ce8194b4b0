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
}

export interface OfferedClass {
  code: string;
  /** Left as it is, if absent. */
  name?: string;
  /** Replaces those that this source named before. Left as they are, if absent. */
  teachers?: NamedTeacher[];
  meetings: OfferedMeeting[];
  /** Whether a listing of this class and source that is not among `meetings` is withdrawn. By default none is. */
  drops?: (listing: Listing) => boolean;
}

/** What one source says now of some classes. A few hundred meetings suit one transaction. */
export interface Offer {
  /** At most 200 characters. */
  source: string;
  classes: OfferedClass[];
  /** The keys of listings to withdraw, whatever their class. */
  droppedKeys?: string[];
}
