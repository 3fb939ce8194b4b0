import { on } from 'node:events';
import { Redis } from 'ioredis';
import { bytesPerKey, processorMicroseconds } from './redis-usage.js';
import { SPEED_CONTENDERS, type ContenderName } from './speed-contenders.js';

export interface Turn {
  callers: number;
  keys: number;
  durationMs: number;
}

export interface Figures {
  perSecond: number;
  redisMicroseconds: number;
  bytesPerKey: number;
}

const [name = '', redisUrl = ''] = process.argv.slice(2);
const contender = SPEED_CONTENDERS[name as ContenderName];
const redis = new Redis(redisUrl, { enableAutoPipelining: contender.autoPipelining });
const subject = await contender.open(redis);
let count = 0;

async function takeTurn({ callers, keys, durationMs }: Turn): Promise<Figures> {
  const [countBefore, processorBefore] = [count, await processorMicroseconds(redis)];
  const start = performance.now();
  const keepOperating = async (): Promise<void> => {
    while (performance.now() - start < durationMs) await subject.operate(`key-${count++ % keys}`);
  };
  await Promise.all(Array.from({ length: callers }, keepOperating));
  const operations = count - countBefore;
  return {
    perSecond: (1000 * operations) / (performance.now() - start),
    redisMicroseconds: ((await processorMicroseconds(redis)) - processorBefore) / operations,
    bytesPerKey: await bytesPerKey(redis),
  };
}

process.once('disconnect', () => process.exit());
const turns = on(process, 'message');
process.send?.('ready');
for await (const [turn] of turns) process.send?.(await takeTurn(turn as Turn));
