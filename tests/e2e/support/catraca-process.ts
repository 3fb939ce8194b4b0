import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const BIN = fileURLToPath(new URL('../../../bin/catraca.js', import.meta.url));

const children = [];
afterAll(() => children.forEach((child) => child.kill('SIGKILL')));

/** Runs the built command, with none of the machine's own settings. */
export function spawnCatraca(args, env, cwd?) {
  const child = spawn(process.execPath, [BIN, ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  children.push(child);
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  return { child, output, ended };
}

export const runCatraca = (args, env, cwd?) => spawnCatraca(args, env, cwd).ended;

/** One `catraca start`, which keeps its port and its log through restarts. */
export class CatracaProcess {
  /** Every line that it has logged, parsed. */
  log = [];
  running;

  constructor(
    readonly service,
    readonly env,
  ) {}

  get url() {
    return `http://127.0.0.1:${this.env.PORT}`;
  }

  async start() {
    if (this.running) return;
    const run = spawnCatraca(['start', ...(this.service ? [this.service] : [])], this.env);
    this.running = run;
    await new Promise((resolve, reject) => {
      createInterface({ input: run.child.stdout }).on('line', (line) => {
        this.log.push(JSON.parse(line));
        if (this.log.at(-1).msg === 'listening') resolve(undefined);
      });
      void run.ended.then(({ stderr }) => {
        this.running = undefined;
        reject(new Error(`catraca ended before it listened:\n${stderr}`));
      });
    });
  }

  /** Resolves to the exit code. */
  async stop(signal = 'SIGTERM') {
    const run = this.running;
    run?.child.kill(signal);
    return (await run?.ended)?.code;
  }

  kill() {
    return this.stop('SIGKILL');
  }

  freeze() {
    this.running.child.kill('SIGSTOP');
  }

  thaw() {
    this.running.child.kill('SIGCONT');
  }

  async restart(signal = 'SIGKILL') {
    await this.stop(signal);
    await this.start();
  }
}
