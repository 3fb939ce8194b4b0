const DOUBLE_TAP_MS = 3000;

/**
 * A second tap of one card is no new scan while the first is unanswered, or for a moment after. The
 * direction plays no part, as the kiosk goes back to its usual one between the two.
 */
export class RecentTaps {
  private readonly quietUntil = new Map<string, number>();

  /** Whether it is a new scan. */
  begin(value: string, now = performance.now()): boolean {
    for (const [it, until] of this.quietUntil) if (until <= now) this.quietUntil.delete(it);
    if (this.quietUntil.has(value)) return false;
    this.quietUntil.set(value, Infinity);
    return true;
  }

  answer(value: string, now = performance.now()): void {
    this.quietUntil.set(value, now + DOUBLE_TAP_MS);
  }

  /** Someone who presses "in" or "out" means their next tap. */
  clear(): void {
    this.quietUntil.clear();
  }
}
