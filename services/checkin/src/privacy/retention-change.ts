import { createHmac } from 'node:crypto';
import { changeRetention, DEFAULT_RETENTION_DAYS, readRetentionDays } from '@catraca/events';
import {
  clock,
  DAY_MS,
  Problem,
  type Database,
  type Platform,
  type Session,
} from '@catraca/platform';
import { countExpired, isNothingExpired, type Expired } from './count-expired.js';

export interface RetentionState {
  days: number | null;
  pending: { days: number; removes: Expired; code: string } | null;
}

/** Decides when `CATRACA_RETENTION_DAYS` takes effect, so that a typo in it removes nothing. */
export class RetentionChange {
  readonly wantedDays: number;
  private readonly codeKey: Buffer;
  private isSettled = false;

  constructor(
    platform: Platform,
    private readonly database: Database,
  ) {
    this.wantedDays = platform.settings.retentionMs / DAY_MS;
    this.codeKey = platform.deriveKey('retention');
  }

  /** Undefined while no period is recorded yet, and the wanted one waits for a confirmation. */
  async daysInForce(): Promise<number | undefined> {
    // Once only, or a replica that still has the old setting would keep undoing a confirmation.
    if (!this.isSettled) {
      await this.database.transaction(async (session) => {
        if (await this.isHarmless(session)) await changeRetention(session, this.wantedDays);
      });
      this.isSettled = true;
    }
    const days = await this.database.read(readRetentionDays);
    return days && Math.max(days, this.wantedDays);
  }

  async state(): Promise<RetentionState> {
    const days = (await this.daysInForce()) ?? null;
    if (days === this.wantedDays) return { days, pending: null };
    const removes = await this.database.read((session) => countExpired(session, this.cutoff()));
    return { days, pending: { days: this.wantedDays, removes, code: this.code(days) } };
  }

  async confirm(code: string): Promise<RetentionState> {
    const days = (await this.daysInForce()) ?? null;
    if (days !== this.wantedDays) {
      if (code !== this.code(days)) {
        throw new Problem(
          409,
          'stale_confirmation',
          "This is not today's code for this period. Look at the count again.",
        );
      }
      await this.database.transaction((session) => changeRetention(session, this.wantedDays));
    }
    return { days: this.wantedDays, pending: null };
  }

  /** Whether it needs no confirmation. A shorter period needs one as soon as there is any data. */
  private async isHarmless(session: Session): Promise<boolean> {
    const days = await readRetentionDays(session);
    if (days !== undefined && this.wantedDays >= days) return this.wantedDays > days;
    const isUsualStart = days === undefined && this.wantedDays >= DEFAULT_RETENTION_DAYS;
    return isNothingExpired(session, isUsualStart ? this.cutoff() : Number.MAX_SAFE_INTEGER);
  }

  private cutoff(): number {
    return clock.now() - this.wantedDays * DAY_MS;
  }

  /** The confirmation code. It expires at midnight UTC, because the count shown with it grows daily. */
  private code(days: number | null): string {
    const change = JSON.stringify([days, this.wantedDays, Math.floor(clock.now() / DAY_MS)]);
    return createHmac('sha256', this.codeKey).update(change).digest('hex').slice(0, 8);
  }
}
