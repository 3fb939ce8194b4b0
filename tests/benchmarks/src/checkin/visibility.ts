import { setTimeout as sleep } from 'node:timers/promises';
import type { RowDataPacket } from 'mysql2/promise';
import { percentile, type Target } from '../report.js';
import { takeTurns } from '../take-turns.js';
import { playRound, summarise } from './rounds.js';
import type { Testbed } from './testbed.js';
import { Traffic } from './traffic.js';

const SCANS = 15_000;
const ONE_IN = 10;
const POLL_MS = 25;
const LONGEST_MS = 300_000;

/** For a sample of check-ins, the time from the request until analytics has committed that visit. */
export async function measureVisibility(testbed: Testbed): Promise<Target[]> {
  const campus = await testbed.campus({ hasTimetable: true });
  const sql = await testbed.connect(campus.env);
  const traffic = new Traffic(campus);
  const { flatOut } = await takeTurns({ flatOut: () => playRound(traffic) });
  const perSecond = summarise(flatOut).perSecond / 2;

  const unseen = new Map<string, number>();
  const delays: number[] = [];
  let entries = 0;
  let isSending = true;
  const onEntry = (reply: string, sentAt: number): void => {
    if ((entries += 1) % ONE_IN > 0) return;
    unseen.set((JSON.parse(reply) as { checkInId: string }).checkInId, sentAt);
  };
  const sending = traffic
    .send({ count: SCANS, perSecond, onEntry })
    .finally(() => (isSending = false));

  async function watch(): Promise<void> {
    for (const deadline = Date.now() + LONGEST_MS; isSending || unseen.size > 0;) {
      if (Date.now() > deadline) throw new Error(`${unseen.size} visits never reached analytics.`);
      await sleep(POLL_MS);
      const [rows] = await sql.query<(RowDataPacket & { id: string })[]>(
        'SELECT id FROM analytics_visits WHERE id IN (?)',
        [['', ...unseen.keys()]],
      );
      for (const { id } of rows) {
        delays.push(performance.now() - (unseen.get(id) ?? NaN));
        unseen.delete(id);
      }
    }
  }
  const [{ failed }] = await Promise.all([sending, watch()]);
  const [p50, p99] = [percentile(delays, 0.5), percentile(delays, 0.99)];
  console.log(`At ${perSecond} scans a second, half the most, p50 is ${p50.toFixed(0)} ms`);
  return [
    { name: 'p99 until visible in analytics, in ms', measured: p99, atMost: 1000 },
    { name: 'failed scans at half the rate', measured: failed, atMost: 0 },
  ];
}
