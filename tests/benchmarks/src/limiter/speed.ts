import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { median, type Target } from '../report.js';
import { SPEED_CONTENDERS } from './speed-contenders.js';

const ROUNDS = 3;
const WORKER = fileURLToPath(new URL('speed-worker.js', import.meta.url));

const MAIN_LOAD = '256 callers, 1 key';
const LOADS = {
  [MAIN_LOAD]: { callers: 256, keys: 1 },
  '256 callers, 1,000 keys': { callers: 256, keys: 1000 },
  '1 caller': { callers: 1, keys: 1 },
};

const COMPARISONS = [
  { ours: 'catraca inbound tryAcquire', theirs: 'rate-limiter-flexible consume', atLeast: 1 },
  { ours: 'catraca tryAcquire + release', theirs: 'rate-limiter-flexible consume', atLeast: 1 },
  { ours: 'catraca acquire + release', theirs: 'Bottleneck schedule', atLeast: 10 },
];

export async function measureSpeed(redisUrl: string): Promise<Target[]> {
  console.log(`\nOperations a second from one process, the median of ${ROUNDS} rounds`);
  const names = Object.keys(SPEED_CONTENDERS);
  const table: Record<string, Record<string, number>> = {};
  for (const [load, { callers, keys }] of Object.entries(LOADS)) {
    const samples = new Map(names.map((name) => [name, new Array<number>()]));
    // Contenders take turns, so that a busy moment of the machine does not fall on one of them.
    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, rates] of samples) {
        const args = [WORKER, name, redisUrl, String(callers), String(keys)];
        const { stdout } = await promisify(execFile)(process.execPath, args, { timeout: 60_000 });
        rates.push(Number(stdout));
      }
    }
    for (const [name, rates] of samples) (table[name] ??= {})[load] = Math.round(median(rates));
  }
  console.table(table);

  const rateOf = (name: string): number => table[name]?.[MAIN_LOAD] ?? NaN;
  return COMPARISONS.map(({ ours, theirs, atLeast }) => ({
    name: `${ours} / ${theirs}`,
    measured: rateOf(ours) / rateOf(theirs),
    atLeast,
  }));
}
