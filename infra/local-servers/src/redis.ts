import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, LocalServer, scratchFolder } from './server-process.js';

/** Keeps nothing on disk unless `settings` (such as `['--appendonly', 'yes']`) say so. */
export async function startRedis(settings: string[] = []): Promise<LocalServer> {
  const port = await freePort();
  return LocalServer.launch({
    address: `redis://127.0.0.1:${port}`,
    folder: await scratchFolder('redis'),
    program: 'redis-server',
    args: ['--bind', '127.0.0.1', '--port', String(port), '--save', '', ...settings],
    readyLine: /Ready to accept connections/,
  });
}

/** A lone sentinel for `primary`, under `name`. It gives up on a primary that is silent for 2 s. */
export async function startSentinel(
  name: string,
  primary: LocalServer,
  settings: string[] = [],
): Promise<LocalServer> {
  const port = await freePort();
  const folder = await scratchFolder('sentinel');
  const file = join(folder, 'sentinel.conf');
  const lines = [
    `sentinel monitor ${name} 127.0.0.1 ${new URL(primary.address).port} 1`,
    `sentinel down-after-milliseconds ${name} 2000`,
    `sentinel failover-timeout ${name} 5000`,
  ];
  await writeFile(file, lines.join('\n'));
  return LocalServer.launch({
    address: `127.0.0.1:${port}`,
    folder,
    program: 'redis-server',
    args: [file, '--sentinel', '--bind', '127.0.0.1', '--port', String(port), ...settings],
    readyLine: /\+monitor/,
  });
}
