import { startRedis } from '@catraca/local-servers';
import { printMachine, printTargets } from '../report.js';
import { measureQuota } from './quota.js';
import { measureSpeed } from './speed.js';

export async function run(): Promise<boolean> {
  printMachine();
  const redis = await startRedis();
  try {
    const quotaTargets = await measureQuota(redis.address);
    const speedTargets = await measureSpeed(redis.address);
    printMachine();
    return printTargets([...quotaTargets, ...speedTargets]);
  } finally {
    await redis.dispose();
  }
}
