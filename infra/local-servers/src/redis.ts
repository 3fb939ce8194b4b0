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
