import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { Redis } from 'ioredis';
import { QUOTA_CONTENDERS } from './quota-contenders.js';

const CALLERS = 32;

const [name = '', redisUrl = '', key = '', providerUrl = ''] = process.argv.slice(2);
const contender = QUOTA_CONTENDERS[name];
if (!contender) throw new Error(`Unknown contender "${name}"`);
const schedule = await contender(new Redis(redisUrl), key);

async function callProvider(): Promise<void> {
  const [response] = (await once(get(providerUrl), 'response')) as [IncomingMessage];
  response.resume();
}

async function keepCalling(): Promise<never> {
  for (;;) await schedule(callProvider);
}

process.once('disconnect', () => process.exit());
process.send?.('ready');
await once(process, 'message');
await Promise.all(Array.from({ length: CALLERS }, keepCalling));
