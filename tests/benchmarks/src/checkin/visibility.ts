import { setTimeout as sleep } from 'node:timers/promises';
import type { RowDataPacket } from 'mysql2/promise';
import { ROOMS, type Campus } from './campus.js';

const ONE_IN = 10;
const POLL_MS = 25;
const LONGEST_MS = 300_000;

/** For a sample of check-ins, the time from the request until analytics has committed that visit. */
export async function measureVisibility(campus: Campus, perSecond: number): Promise<number[]> {
  const unseen = new Map<string, number>();
  const delays: number[] = [];
  let isSending = true;
  const sending = campus
    .pass('in', ROOMS, {
      perSecond,
      onSuccess(index, reply, sentAt) {
        if (index % ONE_IN > 0) return;
        unseen.set((JSON.parse(reply) as { checkInId: string }).checkInId, sentAt);
      },
    })
    .finally(() => (isSending = false));

  for (const deadline = Date.now() + LONGEST_MS; isSending || unseen.size > 0;) {
    if (Date.now() > deadline) throw new Error(`${unseen.size} visits never reached analytics.`);
    await sleep(POLL_MS);
    const [rows] = await campus.sql.query<(RowDataPacket & { id: string })[]>(
      'SELECT id FROM analytics_visits WHERE id IN (?)',
      [['', ...unseen.keys()]],
    );
    for (const { id } of rows) {
      delays.push(performance.now() - (unseen.get(id) ?? NaN));
      unseen.delete(id);
    }
  }
  const { failed } = await sending;
  if (failed > 0) throw new Error(`${failed} paced check-ins failed.`);
  return delays;
}
