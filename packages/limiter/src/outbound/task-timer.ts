/** Runs one task at the time last asked for, unless it is already about to run. */
export class TaskTimer {
  private timer: NodeJS.Timeout | undefined;
  private isImminent = false;

  constructor(private readonly task: () => void) {}

  /** At the end of this turn of the event loop, so that all its callers share one batch. */
  soon(): void {
    if (this.isImminent) return;
    this.isImminent = true;
    this.clear();
    setImmediate(() => {
      this.isImminent = false;
      this.task();
    });
  }

  after(delayMs: number, { keepAlive }: { keepAlive: boolean }): void {
    if (delayMs <= 0) return this.soon();
    this.clear();
    if (this.isImminent || delayMs === Infinity) return;
    this.timer = setTimeout(this.task, Math.ceil(delayMs));
    if (!keepAlive) this.timer.unref();
  }

  clear(): void {
    clearTimeout(this.timer);
  }
}
