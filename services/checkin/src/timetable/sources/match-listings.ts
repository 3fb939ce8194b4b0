import { groupBy, HOUR_MS } from '@catraca/platform';
import { isEqual, minBy } from 'es-toolkit';
import type { Listed, Meeting } from '../meetings/meeting.entity.js';
import { placeOf, sortedRooms } from '../meetings/places.js';
import { newMeeting } from '../meetings/settle.js';
import type { Listing } from './listing.entity.js';

/** A meeting that a source drops, and one that it adds this near, are one that it moved within the day. */
const SAME_DAY_MS = 16 * HOUR_MS;

export type NewListing = Omit<Listing, 'meetingId' | 'changedAt'>;

/** One meeting, and what an offer does to its listings. */
export interface Match {
  before?: Meeting;
  /** With its new `listed`. */
  after: Meeting;
  /** New or changed. */
  written: Listing[];
  dropped: Listing[];
  /** Whether the offer lists it. */
  isOffered: boolean;
  /** The source gave the same key another start, so it means this very meeting. */
  isRescheduled: boolean;
}

/** One class as it is stored, and what a source now says of it. */
export interface ClassListings {
  meetings: Meeting[];
  stored: Listing[];
  offered: NewListing[];
  drops: (listing: Listing) => boolean;
}

/** The latest listing gives the start, and all that agree on it give the rooms. */
function merge(listings: Listing[], earlier: Listed): Listed {
  const [latest] = listings.toSorted((a, b) => b.changedAt - a.changedAt || (a.id < b.id ? -1 : 1));
  if (!latest) return { ...earlier, state: 'withdrawn' };
  const live = listings.filter((it) => it.startsAt === latest.startsAt && !it.cancelled);
  // A calendar may hold both a cancelled event and the one that replaced it.
  if (!live.some((it) => it.source === latest.source)) {
    return { ...placeOf(latest), state: 'cancelled' };
  }
  return {
    startsAt: latest.startsAt,
    endsAt: Math.max(...live.map((it) => it.endsAt)),
    roomIds: sortedRooms(live.flatMap((it) => it.roomIds)),
    state: 'planned',
  };
}

/** Finds the meeting that each offered listing means: by its key, its start, or else its day. */
export function matchListings(listings: ClassListings, now: number): Match[] {
  const { meetings, stored, offered, drops } = listings;
  const matches = new Map<string, Match>();
  const begin = (after: Meeting, before?: Meeting): Match => {
    const match = {
      before,
      after,
      written: [],
      dropped: [],
      isOffered: false,
      isRescheduled: false,
    };
    matches.set(after.id, match);
    return match;
  };
  for (const meeting of meetings) begin(meeting, meeting);

  const unoffered = new Map(stored.map((it) => [it.id, it]));
  const changedAt = stored.reduce((latest, it) => Math.max(latest, it.changedAt + 1), now);
  const byStart = new Map<number, Match>();
  const attach = (listing: NewListing, match: Match, old?: Listing): void => {
    const next = { ...listing, meetingId: match.after.id, changedAt };
    if (!isEqual({ ...old, changedAt }, next)) match.written.push(next);
    match.isOffered = true;
    match.isRescheduled ||= old !== undefined && old.startsAt !== listing.startsAt;
    byStart.set(listing.startsAt, match);
  };

  const unknown = offered.filter((listing) => {
    const old = unoffered.get(listing.id);
    const match = matches.get(old?.meetingId ?? '');
    unoffered.delete(listing.id);
    if (match) attach(listing, match, old);
    return !match;
  });
  for (const it of unoffered.values()) if (drops(it)) matches.get(it.meetingId)?.dropped.push(it);

  const staying = [...matches.values()].filter((it) => !it.isRescheduled);
  for (const start of [(it: Meeting) => it.listed.startsAt, (it: Meeting) => it.startsAt]) {
    for (const it of staying) if (!byStart.has(start(it.after))) byStart.set(start(it.after), it);
  }
  const elsewhen = unknown.filter((listing) => {
    const match = byStart.get(listing.startsAt);
    if (match) attach(listing, match);
    return !match;
  });

  const left = staying.filter((it) => it.dropped.length > 0);
  for (const listing of elsewhen) {
    const distance = ({ after }: Match): number =>
      Math.abs(after.listed.startsAt - listing.startsAt);
    const near = left.filter((it) => !it.isOffered && distance(it) < SAME_DAY_MS);
    const match =
      byStart.get(listing.startsAt) ??
      minBy(near, distance) ??
      begin(newMeeting(listing.classId, { ...placeOf(listing), state: 'planned' }));
    attach(listing, match);
  }

  const storedOf = groupBy(stored, (it) => it.meetingId);
  return [...matches.values()].map((match) => {
    const { after, written, dropped } = match;
    const replaced = new Set([...written, ...dropped].map((it) => it.id));
    if (replaced.size === 0) return match;
    const kept = (storedOf.get(after.id) ?? []).filter(({ id }) => !replaced.has(id));
    return { ...match, after: { ...after, listed: merge([...kept, ...written], after.listed) } };
  });
}
