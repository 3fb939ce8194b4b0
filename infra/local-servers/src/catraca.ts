import { rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { apiAt, type Api } from './api.js';
import { freePort, LocalServer, scratchFolder, type ServerRecipe } from './server-process.js';

const THIS_CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));
const DUMMY_SECRET = 'dummy-secret-for-the-benchmarks-only';

/** Node's arguments for the built command. It inherits this process's flags, but not its debugger. */
export function catracaArguments(args: string[], checkout = THIS_CHECKOUT): string[] {
  const flags = process.execArgv.filter((flag) => !flag.startsWith('--inspect'));
  return [...flags, resolve(checkout, 'bin/catraca.js'), ...args];
}

interface CatracaOptions extends Partial<Pick<ServerRecipe, 'folder' | 'readyLine' | 'stdout'>> {
  checkout?: string;
  nodeFlags?: string[];
}

/** One `catraca start` of the built product. `env` is its whole environment, read at each start. */
export class CatracaServer extends LocalServer {
  constructor(
    services: string[],
    readonly env: NodeJS.ProcessEnv,
    { checkout, nodeFlags = [], ...recipe }: CatracaOptions = {},
  ) {
    super({
      address: `http://127.0.0.1:${env.PORT}`,
      program: process.execPath,
      args: [...nodeFlags, ...catracaArguments(['start', ...services], checkout)],
      env,
      readyLine: /Catraca is at/,
      ...recipe,
    });
  }
}

export interface Catraca extends Api {
  pid: number | undefined;
  stop(): Promise<void>;
}

/** Starts it in a scratch folder: embedded if `env` names no servers. Its log shows only errors. */
export async function startCatraca(
  services: string[],
  env: Record<string, string>,
  checkout = THIS_CHECKOUT,
): Promise<Catraca> {
  const folder = await scratchFolder('bench');
  const settings = {
    PORT: String(await freePort()),
    CATRACA_DATA_DIR: folder,
    CATRACA_ADMIN_TOKEN: DUMMY_SECRET,
    CATRACA_SECRET: DUMMY_SECRET,
    CATRACA_LOG_LEVEL: 'error',
    ...env,
  };
  // A fuller log is asked for to measure its cost, not to be read.
  const stdout = env.CATRACA_LOG_LEVEL ? 'ignore' : 'inherit';
  const server = new CatracaServer(services, settings, { checkout, stdout });
  await server.start();
  return {
    ...apiAt(server.address, DUMMY_SECRET),
    pid: server.pid,
    async stop() {
      await server.kill('SIGTERM');
      await rm(folder, { recursive: true });
    },
  };
}
