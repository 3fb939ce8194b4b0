const DOUBLE_TAP_MS = 3000;

/**
 * A second tap of one card is no new scan while the first is unanswered, or for a moment after. The
 * direction plays no part, as the kiosk goes back to its usual one between the two.
 */
export class RecentTaps<Answer> {
  private readonly taps = new Map<string, { answer: Answer; quietUntil: number }>();

  /** The answer to the tap that this one repeats, if it repeats any. */
  repeated(value: string, now = performance.now()): Answer | undefined {
    for (const [it, { quietUntil }] of this.taps) if (quietUntil <= now) this.taps.delete(it);
    return this.taps.get(value)?.answer;
  }

  begin(value: string, answer: Answer): void {
    this.taps.set(value, { answer, quietUntil: Infinity });
  }

  shown(answer: Answer, now = performance.now()): void {
    for (const tap of this.taps.values())
      if (tap.answer === answer) tap.quietUntil = now + DOUBLE_TAP_MS;
  }

  /** After "In" or "Out" is pressed, the next tap is a new scan even with the same card. */
  clear(): void {
    this.taps.clear();
  }
}
