import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { apiAt, type Api } from './api.js';
import { freePort, scratchFolder } from './server-process.js';

const THIS_CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));
const DUMMY_SECRET = 'dummy-secret-for-the-benchmarks-only';

export interface Catraca extends Api {
  pid: number | undefined;
  stop(): Promise<void>;
}

/** Starts the built product: embedded if `env` names no servers. A log that it asks for is thrown away. */
export async function startCatraca(
  services: string[],
  env: Record<string, string>,
  checkout = THIS_CHECKOUT,
): Promise<Catraca> {
  const port = await freePort();
  const folder = await scratchFolder('bench');
  const bin = join(checkout, 'bin/catraca.js');
  const child = spawn(process.execPath, [...process.execArgv, bin, 'start', ...services], {
    env: {
      PORT: String(port),
      CATRACA_DATA_DIR: folder,
      CATRACA_ADMIN_TOKEN: DUMMY_SECRET,
      CATRACA_SECRET: DUMMY_SECRET,
      CATRACA_LOG_LEVEL: 'error',
      ...env,
    },
    stdio: ['ignore', env.CATRACA_LOG_LEVEL ? 'ignore' : 'inherit', 'pipe'],
  });
  const kill = (): boolean => child.kill('SIGKILL');
  process.once('exit', kill);
  const [greeting] = (await once(child.stderr, 'data')) as [Buffer];
  if (!greeting.includes('Catraca is at')) throw new Error(greeting.toString());

  return {
    ...apiAt(`http://127.0.0.1:${port}`, DUMMY_SECRET),
    pid: child.pid,
    async stop() {
      process.off('exit', kill);
      child.kill();
      await once(child, 'close');
      await rm(folder, { recursive: true });
    },
  };
}
