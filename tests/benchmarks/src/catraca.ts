import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { freePort, scratchFolder } from '@catraca/local-servers';

const BIN = fileURLToPath(new URL('../../../bin/catraca.js', import.meta.url));
const DUMMY_SECRET = 'dummy-secret-for-the-benchmarks-only';

export interface Catraca {
  url: string;
  pid: number | undefined;
  /** A string is sent as it is. */
  call<Reply>(method: string, path: string, body?: unknown): Promise<Reply>;
  residentBytes(): Promise<number>;
  stop(): Promise<void>;
}

/** Starts the built product: embedded if `env` names no servers. A log that it asks for is thrown away. */
export async function startCatraca(
  services: string[],
  env: Record<string, string>,
): Promise<Catraca> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const folder = await scratchFolder('bench');
  const child = spawn(process.execPath, [...process.execArgv, BIN, 'start', ...services], {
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

  async function send(method: string, path: string, body?: unknown): Promise<string> {
    const response = await fetch(url + path, {
      method,
      headers: { authorization: `Bearer ${DUMMY_SECRET}`, 'content-type': 'application/json' },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.text();
  }

  return {
    url,
    pid: child.pid,
    call: async <Reply>(method: string, path: string, body?: unknown) =>
      JSON.parse(await send(method, `/api/v1${path}`, body)) as Reply,
    residentBytes: async () =>
      Number(/^process_resident_memory_bytes (\d+)/m.exec(await send('GET', '/metrics'))?.[1]),
    async stop() {
      process.off('exit', kill);
      child.kill();
      await once(child, 'close');
      await rm(folder, { recursive: true });
    },
  };
}
