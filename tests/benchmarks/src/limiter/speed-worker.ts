import { Redis } from 'ioredis';
import { SPEED_CONTENDERS } from './speed-contenders.js';

const WARM_UP_MS = 500;
const RUN_MS = 1_500;

const [name = '', redisUrl = '', callers = '', keyCount = ''] = process.argv.slice(2);
const contender = SPEED_CONTENDERS[name];
if (!contender) throw new Error(`Unknown contender "${name}"`);

const redis = new Redis(redisUrl, { enableAutoPipelining: contender.autoPipelining });
await redis.flushall();
const subject = await contender.open(redis);
const keys = Array.from({ length: Number(keyCount) }, (_, index) => `key-${index}`);

async function operationsPerSecond(durationMs: number): Promise<number> {
  const start = performance.now();
  let count = 0;
  const keepOperating = async (): Promise<void> => {
    while (performance.now() - start < durationMs) {
      await subject.operate(keys[count++ % keys.length] ?? '');
    }
  };
  await Promise.all(Array.from({ length: Number(callers) }, keepOperating));
  return (1000 * count) / (performance.now() - start);
}

await operationsPerSecond(WARM_UP_MS);
const rate = await operationsPerSecond(RUN_MS);
process.stdout.write(String(rate), () => process.exit());
