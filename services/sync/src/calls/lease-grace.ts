import { clock, Platform } from '@catraca/platform';
import { Injectable } from '@nestjs/common';

/** How often the worker reaches the database, and notes that here. */
export const ANSWER_EVERY_MS = 200;

/**
 * Says which of the other replicas' leases are lost. Nobody can renew while the database is away or
 * hangs, so from its return they get the length of a lease to renew, or to store what they have in hand.
 */
@Injectable()
export class LeaseGrace {
  private readonly leaseMs: number;
  private answeredAt = Infinity;
  private endsAt = 0;

  constructor(platform: Platform) {
    this.leaseMs = platform.settings.leaseMs;
  }

  noteAnswer(): void {
    const now = clock.now();
    if (this.isSilent(now)) this.endsAt = now + this.leaseMs;
    this.answeredAt = now;
  }

  /** A lease that ended by this time may be taken over. It is 0 during a grace. */
  cutoff(): number {
    const now = clock.now();
    return this.isSilent(now) || now < this.endsAt ? 0 : now;
  }

  /** Holders renew three times in a lease, so a shorter silence costs nobody theirs. */
  private isSilent(now: number): boolean {
    return now - this.answeredAt > ANSWER_EVERY_MS + this.leaseMs / 3;
  }
}
