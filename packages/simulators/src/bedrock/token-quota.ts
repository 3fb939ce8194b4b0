/** Bedrock's count of tokens: reserved when a call arrives, and corrected when it ends. */
export class TokenQuota {
  refused = 0;
  private spends: { at: number; tokens: number }[] = [];

  constructor(
    public limit: number,
    private readonly windowMs: number,
  ) {}

  /** Returns the reservation, whose `tokens` the caller settles, or nothing if it does not fit. */
  reserve(tokens: number, now = performance.now()): { tokens: number } | undefined {
    this.spends = this.spends.filter(({ at }) => at > now - this.windowMs);
    if (this.spends.reduce((sum, spend) => sum + spend.tokens, tokens) > this.limit) {
      this.refused += 1;
      return undefined;
    }
    const spend = { at: now, tokens };
    this.spends.push(spend);
    return spend;
  }
}
