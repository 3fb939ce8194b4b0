import { backoffMs } from '@catraca/limiter';
import type { Logger } from './log.js';
import { pause } from './pause.js';

export interface LoopOptions {
  name: string;
  log: Logger;
  intervalMs: number;
  /** Returns true when more work is waiting, so that the next step follows at once. */
  step: (stopping: AbortSignal) => Promise<boolean | void>;
}

/** Background work: one step at a time, on an interval or when woken, backing off on failure. */
export class Loop {
  private readonly stopping = new AbortController();
  private woken = new AbortController();
  private running: Promise<void> | undefined;

  constructor(private readonly options: LoopOptions) {}

  start(): void {
    this.running ??= this.run();
  }

  wake(): void {
    // With no reason given, each abort would build an error with its stack.
    this.woken.abort(null);
  }

  /** Waits for the step under way. */
  async stop(): Promise<void> {
    this.stopping.abort();
    this.wake();
    await this.running;
  }

  private async run(): Promise<void> {
    const { name, log, intervalMs, step } = this.options;
    let failures = 0;
    while (!this.stopping.signal.aborted) {
      this.woken = new AbortController();
      try {
        const hasMore = await step(this.stopping.signal);
        failures = 0;
        if (!hasMore) await pause(intervalMs, this.woken.signal);
      } catch (err) {
        failures += 1;
        log.warn({ err, failures }, `${name} failed and will be tried again`);
        await pause(backoffMs(failures, { baseMs: 100, maxMs: 3000 }), this.stopping.signal);
      }
    }
  }
}
