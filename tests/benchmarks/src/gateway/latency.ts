import type { Catraca } from '@catraca/local-servers';
import { request } from 'undici';
import { median, percentile, type Target } from '../report.js';
import { takeTurns } from '../take-turns.js';
import { connect, type Provider, type Way } from './provider.js';

/** Counted on every call, and never reached. */
const LIMITS = [
  { kind: 'rolling', limit: 100_000, window: '1s' },
  { kind: 'concurrency', limit: 100 },
];

async function timeCalls({ url, headers }: Way, count: number): Promise<number[]> {
  const times = [];
  while (times.length < count) {
    const startedAt = performance.now();
    const { statusCode, body } = await request(`${url}/latency`, { headers });
    await body.text();
    if (statusCode !== 200) throw new Error(`A call got ${statusCode}.`);
    times.push(performance.now() - startedAt);
  }
  return times;
}

/** One call after another, straight to the provider and through the gateway by turns. */
export async function measureLatency(
  size: string,
  checkin: Catraca,
  sync: Catraca,
  provider: Provider,
  count: number,
): Promise<Target> {
  const way = await connect(checkin, sync, provider, { limits: LIMITS });
  const rounds = await takeTurns({
    direct: () => timeCalls({ ...way, url: provider.url }, count),
    gateway: () => timeCalls(way, count),
  });
  const [direct, through] = [rounds.direct.flat(), rounds.gateway.flat()];
  const figures = (times: number[]): object => ({
    'p10 ms': percentile(times, 0.1).toFixed(2),
    'median ms': median(times).toFixed(2),
    'p99 ms': percentile(times, 0.99).toFixed(2),
  });
  console.table({ direct: figures(direct), [`through the gateway, ${size}`]: figures(through) });
  const measured = median(through) - median(direct);
  return { name: `${size}: ms added to a direct call at the median`, measured, atMost: 3 };
}
