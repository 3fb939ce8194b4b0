import { execFile } from 'node:child_process';
import { renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { CatracaServer } from '@catraca/local-servers';
import { now, pause } from '../clock.js';
import type { Service } from '../schedule.js';

export const ADMIN_TOKEN = 'dummy-admin-token-for-the-fault-runs';
const PRELOAD = new URL('preload.js', import.meta.url).href;
const RESTART_DELAY_MS = 2000;
const GIVE_UP_STARTING_MS = 120_000;

export interface ReplicaOptions {
  name: string;
  /** All three when absent. */
  service?: Service;
  port: number;
  folder: string;
  servers: Record<string, string>;
}

/** One `catraca start`, with default settings. */
export class Replica {
  readonly name: string;
  readonly port: number;
  readonly dataDir: string;
  readonly process: CatracaServer;
  private readonly skewFile: string;
  private isUp = false;

  constructor(private readonly options: ReplicaOptions) {
    const { name, service, port, folder, servers } = options;
    this.name = name;
    this.port = port;
    this.dataDir = join(folder, 'data');
    this.skewFile = join(folder, `${name}.skew`);
    this.skew(0);
    const env = {
      ...servers,
      PORT: String(port),
      CATRACA_DATA_DIR: this.dataDir,
      CATRACA_ADMIN_TOKEN: ADMIN_TOKEN,
      CATRACA_SECRET: 'dummy-secret-for-the-fault-runs-only',
      CATRACA_TIME_ZONE: 'UTC',
      FAULTS_REPLICA: name,
      FAULTS_SKEW_FILE: this.skewFile,
    };
    this.process = new CatracaServer(service ? [service] : [], env, {
      folder,
      nodeFlags: ['--import', PRELOAD],
    });
    this.process.logFile = join(folder, `${name}.log`);
  }

  get hasCrashed(): boolean {
    return this.isUp && this.process.pid === undefined;
  }

  serves(service: Service): boolean {
    return (this.options.service ?? service) === service;
  }

  /** Tries again as an orchestrator would: a replica refuses to start without its database. */
  async start(): Promise<void> {
    const deadline = now() + GIVE_UP_STARTING_MS;
    for (;;) {
      try {
        await this.process.start();
        this.isUp = true;
        return;
      } catch (error) {
        if (now() > deadline) throw error;
        await pause(RESTART_DELAY_MS);
      }
    }
  }

  stop(signal: NodeJS.Signals): Promise<number | null> {
    this.isUp = false;
    return this.process.kill(signal);
  }

  skew(offsetMs: number): void {
    writeFileSync(`${this.skewFile}.new`, String(offsetMs));
    renameSync(`${this.skewFile}.new`, this.skewFile);
    if (this.isUp && this.process.pid) process.kill(this.process.pid, 'SIGUSR2');
  }

  /** The kernel refuses writes to any file: first partway through a transaction, then all. */
  async fillDisk(): Promise<void> {
    await this.limitFiles(statSync(join(this.dataDir, 'checkin.db-wal')).size + 5000);
    await pause(500);
    await this.limitFiles(0);
  }

  freeDisk(): Promise<void> {
    return this.limitFiles('unlimited');
  }

  /** Only the soft limit, which any user may lower and raise again. */
  private async limitFiles(bytes: number | 'unlimited'): Promise<void> {
    await promisify(execFile)('prlimit', [`--pid=${this.process.pid}`, `--fsize=${bytes}:`]);
  }
}
