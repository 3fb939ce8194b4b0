import { spawn, type ChildProcess } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import getPort, { portNumbers } from 'get-port';
import { programEnvironment } from './programs.js';

const START_TIMEOUT_MS = 90_000;
const KEPT_LOG_CHARACTERS = 8_000;

const children = new Set<ChildProcess>();
process.once('exit', () => children.forEach((child) => child.kill('SIGKILL')));

export interface ServerRecipe {
  /** What a client is given: a URL, or Kafka's `host:port`. */
  address: string;
  /** Where it runs, and what `dispose` deletes. */
  folder?: string;
  program: string;
  args: string[];
  /** In place of this process's environment. */
  env?: NodeJS.ProcessEnv;
  readyLine: RegExp;
  startTimeoutMs?: number;
  /** Where its standard output goes, if it is not to be read here. */
  stdout?: 'ignore' | 'inherit';
}

/** Holds the UDP port of that number until this process ends. False if another holds it. */
async function reserve(port: number): Promise<boolean> {
  const socket = createSocket('udp4').unref();
  try {
    await once(socket.bind(port, '127.0.0.1'), 'listening');
    return true;
  } catch (error) {
    socket.close();
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  }
}

/**
 * A port that stays free while its server is stopped. It is below the ephemeral range, so no outgoing
 * connection takes it, and it is reserved, so no other process gets it from this function.
 */
export async function freePort(first = randomInt(12_000, 32_000)): Promise<number> {
  for (;;) {
    const port = await getPort({ host: '127.0.0.1', port: portNumbers(first, first + 200) });
    if (await reserve(port)) return port;
  }
}

/** In `TEST_SCRATCH_DIR`, which `npm test` keeps in memory, or else among the temporary files. */
export function scratchFolder(name: string): Promise<string> {
  return mkdtemp(join(process.env.TEST_SCRATCH_DIR ?? tmpdir(), `catraca-${name}-`));
}

/** A private server that can be killed, frozen and started again on the same port and data. */
export class LocalServer {
  readonly address: string;
  /** Where to add all that it prints from now on. */
  logFile: string | undefined;
  /** The signal or the exit code with which it last ended. */
  endedBy: NodeJS.Signals | number | null = null;
  protected child: ChildProcess | undefined;

  constructor(private readonly recipe: ServerRecipe) {
    this.address = recipe.address;
  }

  static async launch(recipe: ServerRecipe): Promise<LocalServer> {
    const server = new LocalServer(recipe);
    try {
      await server.start();
    } catch (error) {
      await server.dispose();
      throw error;
    }
    return server;
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  /** Does nothing if the server is running. */
  async start(): Promise<void> {
    if (this.child) return;
    const { program, args, folder, env = programEnvironment, readyLine, stdout } = this.recipe;
    const child = spawn(program, args, { cwd: folder, env, stdio: ['pipe', stdout, 'pipe'] });
    this.child = child;
    children.add(child);

    let log = '';
    const { startTimeoutMs = START_TIMEOUT_MS } = this.recipe;
    const timeout = setTimeout(() => child.kill('SIGKILL'), startTimeoutMs);
    await new Promise<void>((resolve, reject) => {
      const watch = (chunk: Buffer): void => {
        if (this.logFile) appendFileSync(this.logFile, chunk);
        log = log.slice(-KEPT_LOG_CHARACTERS) + chunk.toString();
        if (readyLine.test(log)) resolve();
      };
      child.stdout?.on('data', watch);
      child.stderr?.on('data', watch);
      child.once('error', reject).once('close', (code, signal) => {
        this.endedBy = signal ?? code;
        this.child = undefined;
        children.delete(child);
        reject(new Error(`${program} did not become ready:\n${log}`));
      });
    }).finally(() => clearTimeout(timeout));
  }

  /** Ends the server, by default as a crash would, keeping its data. Resolves to its exit code. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    if (!this.child) return null;
    this.child.kill(signal);
    const [code] = (await once(this.child, 'close')) as [number | null];
    return code;
  }

  /** Leaves connections open and silent until `thaw`. */
  freeze(): void {
    this.child?.kill('SIGSTOP');
  }

  thaw(): void {
    this.child?.kill('SIGCONT');
  }

  /** Ends the server and deletes its data. */
  async dispose(): Promise<void> {
    await this.kill();
    if (this.recipe.folder) await rm(this.recipe.folder, { recursive: true, force: true });
  }
}
