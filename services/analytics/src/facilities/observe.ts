import type { Interval } from '@catraca/events';
import { MINUTE_MS } from '@catraca/platform';
import { intervalOfDay, localDay } from '../rollups/calendar.js';
import { merged, overlapping, without } from '../rollups/intervals.js';
import { unpack } from '../rollups/packed.js';
import { sweep, type Presence } from '../rollups/presence.js';

/** For so long at each end of a meeting, those in the room may belong to the class next to it. */
const EDGE_MS = 15 * MINUTE_MS;
/** People who gather so long before a meeting are not making unbooked use of its room. */
const GATHERING_MS = 30 * MINUTE_MS;

interface Crowd extends Interval {
  people: number;
}

function timesOf(since: number, packed: string): number[] {
  const times: number[] = [];
  unpack(packed, (ms) => times.push(since + ms));
  return times;
}

/** What one room's scans showed up to `now`. */
export class Observed {
  /** In order. */
  private readonly crowds: Crowd[] = [];
  /** By the start of the day: its first and last scan in. */
  private readonly scans = new Map<number, Interval>();

  constructor(
    days: Presence[],
    private readonly timeZone: string,
    now: number,
  ) {
    for (const { since, ...day } of days.toSorted((a, b) => a.since - b.since)) {
      const arrivals = timesOf(since, day.arrivals);
      sweep(arrivals, timesOf(since, day.departures), (start, end, people) => {
        if (start < now) this.crowds.push({ start, end: Math.min(end, now), people });
      });
      // Whoever was in at the day's start scanned the day before.
      const scanned = arrivals.filter((time) => time > since);
      this.scans.set(since, { start: scanned[0] ?? Infinity, end: scanned.at(-1) ?? -Infinity });
    }
  }

  /** The most people in at once during a meeting, its edges aside. */
  presentAt({ start, end }: Interval): number {
    const edge = Math.min(EDGE_MS, (end - start) / 4);
    return this.peakIn({ start: start + edge, end: end - edge });
  }

  /** Whether people scanned in both before and after the meeting's middle, on its day. */
  hadReaderAt({ start, end }: Interval): boolean {
    const day = intervalOfDay(localDay(start, this.timeZone), this.timeZone);
    const scans = this.scans.get(day.start);
    const middle = (start + end) / 2;
    return scans !== undefined && scans.start < middle && middle < scans.end;
  }

  /** The stretches of `period` with anybody in, away from the bookings. */
  unbooked(bookings: Interval[], period: Interval): Crowd[] {
    const taken = [
      ...bookings.map(({ start, end }) => ({ start: start - GATHERING_MS, end: end + EDGE_MS })),
      { start: period.end, end: Infinity },
      { start: -Infinity, end: period.start },
    ];
    return without(merged(this.crowds), taken).map((it) => ({ ...it, people: this.peakIn(it) }));
  }

  private peakIn(interval: Interval): number {
    return overlapping(this.crowds, interval).reduce((most, it) => Math.max(most, it.people), 0);
  }
}
