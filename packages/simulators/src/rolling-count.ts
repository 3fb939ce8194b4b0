/** A provider's own count of calls. It shares no code with the limiter that it judges. */
export class RollingCount {
  refused = 0;
  private readonly arrivals: number[] = [];

  constructor(
    private readonly limit: number,
    private readonly windowMs: number,
  ) {}

  /** How many more calls fit, and the seconds until the oldest one stops counting. */
  state(now = performance.now()): { remaining: number; seconds: number } {
    while ((this.arrivals[0] ?? Infinity) <= now - this.windowMs) this.arrivals.shift();
    const seconds = Math.ceil(((this.arrivals[0] ?? now) + this.windowMs - now) / 1000);
    return { remaining: this.limit - this.arrivals.length, seconds };
  }

  /** Counts a call if it fits, and otherwise says how many seconds to wait. */
  secondsToWait(now = performance.now()): number {
    const { remaining, seconds } = this.state(now);
    if (remaining > 0) this.arrivals.push(now);
    else this.refused += 1;
    return remaining > 0 ? 0 : seconds;
  }
}
