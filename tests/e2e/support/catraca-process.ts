import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { catracaArguments, CatracaServer } from '@catraca/local-servers';

const children = [];
afterAll(() => children.forEach((child) => child.kill('SIGKILL')));

/** Collects what the child prints, and ends it with the suite. */
function watch(child) {
  children.push(child);
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  return { child, output, ended };
}

/** Runs the built command, with none of the machine's own settings. */
export const spawnCatraca = (args, env, cwd?) =>
  watch(
    spawn(process.execPath, catracaArguments(args), {
      cwd,
      env: { PATH: process.env.PATH, ...env },
    }),
  );

export const runCatraca = (args, env, cwd?) => spawnCatraca(args, env, cwd).ended;

/** A server that keeps its log through restarts. */
export class CatracaProcess extends CatracaServer {
  /** Every line that it has logged, parsed. */
  log = [];
  /** The present run, with its output. */
  running;

  constructor(
    readonly service,
    env,
  ) {
    super(service ? [service] : [], env, { readyLine: /"msg":"listening"/ });
  }

  get url() {
    return `http://127.0.0.1:${this.env.PORT}`;
  }

  async start() {
    if (this.running) return;
    const started = super.start();
    this.running = watch(this.child);
    this.child.once('close', () => (this.running = undefined));
    createInterface({ input: this.child.stdout }).on('line', (it) => this.log.push(JSON.parse(it)));
    await started;
  }

  /** Resolves to the exit code. */
  stop(signal = 'SIGTERM') {
    return this.kill(signal);
  }

  async restart(signal = 'SIGKILL') {
    await this.kill(signal);
    await this.start();
  }
}
