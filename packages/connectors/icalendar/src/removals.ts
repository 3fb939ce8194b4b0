import { clock, HOUR_MS, message, type Rows } from '@catraca/connector-kit';
import type { Meeting, MeetingRecord } from './meeting.js';
import type { FeedTask } from './settings.js';

/** A floating time is later than it reads by up to this much. Check-in knows the room's zone, and decides. */
const WESTMOST_MS = 12 * HOUR_MS;
/** A course that is called off takes a few dozen meetings with it. */
const ALWAYS_ALLOWED = 50;

/** What the feed holds now. */
export interface Read {
  records: MeetingRecord[];
  /** The titles of the events that could not be read, whose meetings may still be meant. */
  unread: Set<string>;
  /** Meetings were looked for up to this time. */
  until: number;
  isEmpty: boolean;
}

/**
 * The stored meetings that are yet to come and have left the feed. A rolling feed loses only its past,
 * so these were deleted. One that is over was not, and stays as it is.
 */
export async function removals({ memory, input }: FeedTask, read: Read): Promise<Rows> {
  const keys = new Set(read.records.map((it) => it.key));
  const slotOf = ({ title, startsAt }: Meeting): string => `${startsAt} ${title}`;
  const slots = new Set(read.records.map((it) => slotOf(it.data)));
  const records: MeetingRecord[] = [];
  const now = clock.now();
  let [coming, count] = [0, 0];
  for await (const { key, data } of memory.allRecords<Meeting>('meeting')) {
    const startsAt = Date.parse(data.startsAt);
    const isOver = startsAt + (data.isFloating ? WESTMOST_MS : 0) <= now;
    if (!data.listed || isOver || startsAt >= read.until) continue;
    coming += 1;
    if (keys.has(key) || read.unread.has(data.title)) continue;
    records.push({ kind: 'meeting', key, data: { ...data, listed: false } });
    // Some programs give their events new UIDs at each export.
    if (!slots.has(slotOf(data))) count += 1;
  }
  const isSuspect = count > (read.isEmpty ? 0 : Math.max(ALWAYS_ALLOWED, coming / 2));
  if (!isSuspect || input.allowMassRemoval) return { records };
  const text =
    `${count} of the ${coming} meetings to come have left the feed, and none was removed. ` +
    'If that is right, start a job with the input {"allowMassRemoval": true}';
  const cause = message('mass_removal', text, { count, coming });
  return { rejected: [{ label: message('label_removals', 'removals'), cause }] };
}
