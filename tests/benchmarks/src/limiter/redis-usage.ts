import type { Redis } from 'ioredis';

const MEAN_KEY_SIZE = `
local bytes, keys = 0, 0
for _ = 1, 200 do
  local key = redis.call('RANDOMKEY')
  local size = key and redis.call('MEMORY', 'USAGE', key)
  if size then bytes, keys = bytes + size, keys + 1 end
end
return bytes / math.max(1, keys)`;

/** All the CPU that Redis has used, in the kernel too. */
export async function processorMicroseconds(redis: Redis): Promise<number> {
  const seconds = [...(await redis.info('cpu')).matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm)];
  return 1e6 * seconds.reduce((sum, [, value]) => sum + Number(value), 0);
}

/** The mean of a sample, by Redis's own account. */
export async function bytesPerKey(redis: Redis): Promise<number> {
  return (await redis.eval(MEAN_KEY_SIZE, 0)) as number;
}
