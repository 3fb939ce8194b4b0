import { HOUR_MS } from '@catraca/connector-kit';
import { DateTime } from 'luxon';

const QUOTED = /(?:(\d{2})\/(\d{2})\/(\d{4})\D{1,8})?(\d{1,2}):(\d{2})(?::(\d{2}))?/;
const JUST_PAST_MS = 10 * 60_000;
/** The rest of an hour and two more, with room to spare. */
const LONGEST_BLOCK_MS = 4 * HOUR_MS;

/**
 * When the block in a PUCX-ER1001 message ends, by the portal's clock: perhaps just before `now`. Blocks
 * end on the hour, so the next hour is used when the quoted time is unreadable or implausible.
 */
export function blockEnd(message: string, now: number, zone: string): number {
  const local = DateTime.fromMillis(now, { zone });
  const nextHour = local.startOf('hour').plus({ hours: 1 }).toMillis();
  const match = QUOTED.exec(message);
  if (!match) return nextHour;

  const [day, month, year, hour = 0, minute = 0, second = 0] = match
    .slice(1)
    .map((digits: string | undefined) => (digits === undefined ? undefined : Number(digits)));
  const days = year
    ? [DateTime.fromObject({ year, month, day }, { zone })]
    : [-1, 0, 1].map((shift) => local.plus({ days: shift }));
  const candidates = days.map((date) => date.set({ hour, minute, second, millisecond: 0 }));
  const end = candidates.find((time) => time.toMillis() > now - JUST_PAST_MS);
  if (!end) return nextHour;

  const isBelievable =
    end.hasSame(local, 'day') || hour + minute === 0 || end.toMillis() - now < LONGEST_BLOCK_MS;
  return isBelievable ? end.toMillis() : nextHour;
}
