import { naturalId } from '@catraca/connector-kit';
import { clock, groupBy, HOUR_MS, isoTime, type Session } from '@catraca/platform';
import { HourlyActivity } from '../../jobs/activity/record-activity.js';
import type { SpenderView } from '../quotas.js';
import { NOTHING_SPENT, sumOf, UsageRow, type Spent } from './usage.entity.js';
import { hourOf } from './usage-recorder.js';

const HOURS_SHOWN = 24;

type Hourly = Pick<UsageRow, 'startsAt' | 'spent'>;

function figuresOf(rows: Hourly[], thisHour: number): Spent & { callsThisHour: number } {
  const total = (some: Hourly[]): Spent =>
    some.map(({ spent }) => spent).reduce(sumOf, NOTHING_SPENT);
  const callsThisHour = total(rows.filter(({ startsAt }) => startsAt === thisHour)).calls;
  return { ...total(rows), callsThisHour };
}

/** Who has spent what on a connection lately: its jobs, and then each token, the busiest first. */
export async function spendersOf(session: Session, connection: string): Promise<SpenderView[]> {
  const thisHour = hourOf(clock.now());
  const hours = Array.from({ length: HOURS_SHOWN }, (_, n) => thisHour - n * HOUR_MS);
  const ids = hours.map((hour) => naturalId(connection, isoTime(hour)));
  // The activity first: calls that are stored between the two reads must not pass for the jobs'.
  const [activity, rows] = await Promise.all([
    session.findBy(HourlyActivity, 'id', ids),
    session.select(UsageRow, 'WHERE `connection` = ? AND startsAt >= ?', [
      connection,
      hours.at(-1),
    ]),
  ]);

  const ofJobs = activity.map(({ totals }) => {
    const startsAt = Date.parse(totals.hour);
    const live = figuresOf(
      rows.filter((row) => row.startsAt === startsAt),
      thisHour,
    );
    const calls = Math.max(0, totals.calls - live.calls);
    const throttles = Math.max(0, totals.throttles - live.throttles);
    return { startsAt, spent: { ...NOTHING_SPENT, calls, throttles } };
  });
  const jobs = { tokenId: null, name: null, sharePercent: null, ...figuresOf(ofJobs, thisHour) };
  const tokens = [...groupBy(rows, ({ tokenId }) => tokenId)].map(([tokenId, own]) => ({
    tokenId,
    name: own[0]?.tokenName ?? null,
    sharePercent: own[0]?.sharePercent ?? null,
    ...figuresOf(own, thisHour),
  }));
  return [{ ...jobs, units: null }, ...tokens.sort((a, b) => b.calls - a.calls)];
}
