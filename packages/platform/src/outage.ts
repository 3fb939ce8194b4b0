import type { Logger } from './log.js';

/** Whether a server is away. It logs the start, the end and each cause once, however long it lasts. */
export class Outage {
  private readonly causes = new Set<string>();

  constructor(
    private readonly server: string,
    private readonly log: Logger,
  ) {}

  get isOn(): boolean {
    return this.causes.size > 0;
  }

  /** A cause can change, as when a refused connection turns into a refused password. */
  report(err: Error): void {
    if (this.causes.has(err.message)) return;
    this.log.warn({ err }, `${this.server} is ${this.isOn ? 'still away' : 'away'}`);
    this.causes.add(err.message);
  }

  end(): void {
    if (this.isOn) this.log.info(`${this.server} is back`);
    this.causes.clear();
  }
}
