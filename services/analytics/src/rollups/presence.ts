import type { Interval } from '@catraca/events';
import { pack, sorted, unpack, type Packed } from './packed.js';

/** When people came and went on one day, from which the peak of several rooms together follows. */
export interface Presence {
  since: number;
  arrivals: Packed;
  departures: Packed;
}

type Stretch = (start: number, end: number, people: number) => void;

/** Goes through the stretches of time in which the number of people stays the same and is not 0. */
export function sweep(arrivals: number[], departures: number[], onStretch: Stretch): void {
  const [ins, outs] = [sorted(arrivals), sorted(departures)];
  let [arrived, left, since] = [0, 0, 0];
  while (left < outs.length) {
    const arrival = ins[arrived] ?? Infinity;
    const next = Math.min(arrival, outs[left] ?? Infinity);
    if (arrived > left && next > since) onStretch(since, next, arrived - left);
    if (arrival === next) arrived += 1;
    else left += 1;
    since = next;
  }
}

export function presenceOf(stays: Interval[], since: number): Presence {
  return {
    since,
    arrivals: pack(stays.map(({ start }) => start - since)),
    departures: pack(stays.map(({ end }) => end - since)),
  };
}

export function peakOf(rooms: Presence[]): number {
  const arrivals: number[] = [];
  const departures: number[] = [];
  for (const room of rooms) {
    unpack(room.arrivals, (ms) => arrivals.push(room.since + ms));
    unpack(room.departures, (ms) => departures.push(room.since + ms));
  }
  let peak = 0;
  sweep(arrivals, departures, (_start, _end, people) => (peak = Math.max(peak, people)));
  return peak;
}
