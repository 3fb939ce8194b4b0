import { clock, DAY_MS, HOUR_MS, message, warning, type Rows } from '@catraca/connector-kit';
import type { Meeting, MeetingRecord } from './meeting.js';
import type { FeedTask } from './settings.js';

/** A floating time is later than it reads by up to this much. Check-in knows the room's zone, and decides. */
const WESTMOST_MS = 12 * HOUR_MS;
/** A course that is called off takes a few dozen meetings with it. */
const ALWAYS_ALLOWED = 50;
/** Every feed looks at least this far ahead. */
const SHORTEST_REACH_MS = 14 * DAY_MS;

/** What the feed holds now. */
export interface Read {
  records: MeetingRecord[];
  /** The titles of the events that could not be read, whose meetings may still be meant. */
  unread: Set<string>;
  /** Meetings were looked for up to this time. */
  until: number;
  isEmpty: boolean;
}

/** The stored meetings that the feed no longer has. */
export interface Unlisted {
  /** A rolling feed loses its past, so these were not deleted. */
  past: Meeting[];
  future: MeetingRecord[];
  /** How many stored meetings are to come, listed or not. */
  coming: number;
}

const startOf = ({ data }: MeetingRecord): number => Date.parse(data.startsAt);

export async function findUnlisted({ memory }: FeedTask, read: Read): Promise<Unlisted> {
  const keys = new Set(read.records.map((it) => it.key));
  const found: Unlisted = { past: [], future: [], coming: 0 };
  const now = clock.now();
  for await (const { key, data } of memory.allRecords<Meeting>('meeting')) {
    const startsAt = Date.parse(data.startsAt);
    const isOver = startsAt + (data.isFloating ? WESTMOST_MS : 0) <= now;
    if (data.listed && isOver && !keys.has(key)) found.past.push(data);
    // The last day that was read ends at another time in each zone.
    if (!data.listed || isOver || startsAt >= read.until - DAY_MS) continue;
    found.coming += 1;
    if (keys.has(key) || read.unread.has(data.title)) continue;
    found.future.push({ kind: 'meeting', key, data: { ...data, listed: false } });
  }
  return found;
}

/** If several classes lose weeks on end after the feed's last event, it only looks less far ahead. */
function outOfReach({ records }: Read, future: MeetingRecord[]): Set<MeetingRecord> {
  const last = records.reduce((time, it) => Math.max(time, startOf(it)), 0);
  const reach = Math.max(last, clock.now() + SHORTEST_REACH_MS);
  const beyond = future.filter((it) => startOf(it) > reach);
  const isCut =
    last > clock.now() &&
    new Set(beyond.map((it) => it.data.title)).size > 1 &&
    beyond.some((it) => startOf(it) > last + SHORTEST_REACH_MS);
  return new Set(isCut ? beyond : []);
}

/** The meetings that were deleted from the feed, and a warning of any that may not have been. */
export function removals(
  task: FeedTask,
  read: Read,
  { future, coming }: Unlisted,
): Rows & { doubts: ReturnType<typeof warning>[] } {
  if (task.input.allowMassRemoval) return { records: future, doubts: [] };
  const kept = outOfReach(read, future);
  const records = future.filter((it) => !kept.has(it));
  const slotOf = ({ data }: MeetingRecord): string => `${data.startsAt} ${data.title}`;
  const slots = new Set(read.records.map(slotOf));
  // Some programs give their events new UIDs at each export.
  const count = records.filter((it) => !slots.has(slotOf(it))).length;
  if (count > (read.isEmpty ? 0 : Math.max(ALWAYS_ALLOWED, (coming - kept.size) / 2))) {
    const text =
      `${count} of the ${coming} meetings to come have left the feed, and none was removed. ` +
      'If that is right, start a job with the input {"allowMassRemoval": true}';
    const cause = message('mass_removal', text, { count, coming });
    return { rejected: [{ label: message('label_removals', 'removals'), cause }], doubts: [] };
  }
  const [first] = kept;
  const text = `The feed now ends sooner. The ${kept.size} meetings after its end stay until it reaches their days, or they are two weeks away.`;
  const said = message('feed_ends_sooner', text, { count: kept.size });
  return { records, doubts: first ? [warning(task, first.data.title, said)] : [] };
}
