import { invalidField, message, Problem } from '@catraca/platform';
import { isEqual, pickBy } from 'es-toolkit';
import { LONGEST_MEETING_MS, type Decision, type Meeting, type Place } from './meeting.entity.js';
import type { MeetingChanges } from './meeting.schemas.js';
import { intendedPlace, placesLeft, sortedRooms } from './places.js';

const [EARLIEST, LATEST] = [Date.parse('2000-01-01'), Date.parse('2100-01-01')];

export const BAD_LENGTH = message('meeting_length', 'must be after the start, by at most 24 hours');
export const BAD_YEAR = message('meeting_year', 'must be in the years 2000 to 2099');

export const isPlausible = (time: number): boolean => time >= EARLIEST && time < LATEST;

export function refuseBadTimes({ startsAt, endsAt }: Place): void {
  if (!isPlausible(startsAt)) throw invalidField('startsAt', BAD_YEAR);
  const length = endsAt - startsAt;
  if (length <= 0 || length > LONGEST_MEETING_MS) throw invalidField('endsAt', BAD_LENGTH);
}

function cancellation({ listed, decision }: Meeting, asked?: boolean): boolean | undefined {
  if (asked !== false) return asked ?? decision?.cancelled;
  // Merely undoing a cancellation must not overrule one that the source makes later.
  return listed.state === 'planned' ? undefined : false;
}

/** A meeting with what staff ask for. Asking for what the timetable says undoes a decision. */
export function decide(
  meeting: Meeting,
  changes: MeetingChanges,
  now: number,
  earlyMs: number,
): Meeting {
  const { listed } = meeting;
  const current = intendedPlace(meeting);
  const { startsAt = current.startsAt } = changes;
  const { endsAt = startsAt + current.endsAt - current.startsAt } = changes;
  const place = { startsAt, endsAt, roomIds: sortedRooms(changes.roomIds ?? current.roomIds) };
  refuseBadTimes(place);

  const isOnTime = startsAt === listed.startsAt && endsAt === listed.endsAt;
  const parts: Decision = {
    times: isOnTime ? undefined : { startsAt, endsAt },
    roomIds: isEqual(place.roomIds, listed.roomIds) ? undefined : place.roomIds,
    cancelled: cancellation(meeting, changes.cancelled),
  };
  const isDecided = Object.values(parts).some((it) => it !== undefined);
  const reason =
    changes.reason ?? (changes.cancelled === false ? undefined : meeting.decision?.reason);
  const decision = isDecided ? pickBy({ ...parts, reason }, (it) => it !== undefined) : null;
  if (isEqual(decision, meeting.decision)) return meeting;

  const hadBegun = meeting.cancelledBy === null && meeting.startsAt - earlyMs <= now;
  const isMoved = !isEqual(place, current);
  const earlierPlaces = hadBegun && isMoved ? placesLeft(meeting, place) : meeting.earlierPlaces;
  return { ...meeting, decision, decidedAt: now, earlierPlaces };
}

/** A meeting that staff placed on a closed day would be cancelled without their knowing. */
export function refuseClosed({ cancelledBy }: Meeting): void {
  if (cancelledBy !== 'closure') return;
  const text = 'A closure covers that day. Choose another day or room, or delete the closure.';
  throw new Problem(409, 'day_closed', text);
}
