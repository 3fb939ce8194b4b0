/** A provider's own count of arrivals. It shares no code with the limiter that it judges. */
export class RollingCount {
  refused = 0;
  private readonly arrivals: number[] = [];

  constructor(
    private readonly limit: number,
    private readonly windowMs: number,
  ) {}

  /** Counts a call if it fits, and otherwise says how many seconds to wait. */
  secondsToWait(now = performance.now()): number {
    while ((this.arrivals[0] ?? Infinity) <= now - this.windowMs) this.arrivals.shift();
    if (this.arrivals.length < this.limit) {
      this.arrivals.push(now);
      return 0;
    }
    this.refused += 1;
    return Math.ceil(((this.arrivals[0] ?? now) + this.windowMs - now) / 1000);
  }
}
