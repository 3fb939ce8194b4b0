import { Platform, toProblem } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Counter, Histogram } from 'prom-client';
import { Receipts } from '../receipts.js';
import { refusalProblem } from '../refusals/refusal-problem.js';
import type { Outcome, Reply, Scan } from '../scan.js';
import { GroupCommit } from './group-commit.js';
import { repeatedOutcome } from './scan-decider.js';

const SLOW_MS = 250;

/** Answers a scan, and counts the answer. */
@Injectable()
export class Scans {
  private readonly performed: Counter<'room_id' | 'room_type'>;
  private readonly failed: Counter<'reason'>;
  private readonly duration: Histogram;

  constructor(
    private readonly groupCommit: GroupCommit,
    private readonly receipts: Receipts,
    platform: Platform,
  ) {
    const registers = [platform.metrics];
    this.performed = new Counter({
      name: 'checkins_performed_total',
      help: 'Visits opened.',
      labelNames: ['room_id', 'room_type'],
      registers,
    });
    this.failed = new Counter({
      name: 'checkins_failed_total',
      help: 'Scans that changed nothing, by the reason for the refusal, or "duplicate" for a repeat.',
      labelNames: ['reason'],
      registers,
    });
    this.duration = new Histogram({
      name: 'checkin_duration_seconds',
      help: 'Time to decide and commit a scan.',
      buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
      registers,
    });
  }

  async answer(scan: Scan, confirmToken?: () => Promise<void>): Promise<Reply> {
    const { performed, failed, duration } = this;
    const stopTimer = duration.startTimer();
    try {
      const outcome = await this.decide(scan, confirmToken);
      if (outcome.kind === 'refused') throw refusalProblem(outcome.reason);
      if (outcome.kind === 'repeated') failed.inc({ reason: 'duplicate' });
      if (outcome.kind === 'entered') {
        performed.inc({ room_id: outcome.room.id, room_type: outcome.room.type });
      }
      return outcome.reply;
    } catch (error) {
      failed.inc({ reason: toProblem(error).reason });
      throw error;
    } finally {
      stopTimer();
    }
  }

  /** Redis costs more than a batch's own read of receipts, so it is asked only as a fallback. */
  private async decide(scan: Scan, confirmToken?: () => Promise<void>): Promise<Outcome> {
    const { groupCommit } = this;
    const isSlow = confirmToken !== undefined || groupCommit.delayMs > SLOW_MS;
    const known = isSlow ? await this.repeatFromCache(scan) : undefined;
    if (known) return known;
    if (confirmToken) await confirmToken();
    try {
      return await groupCommit.submit(scan);
    } catch (error) {
      const outcome = await this.repeatFromCache(scan);
      if (!outcome) throw error;
      return outcome;
    }
  }

  private async repeatFromCache({ key }: Scan): Promise<Outcome | undefined> {
    const receipt = key && (await this.receipts.cached(key));
    return receipt && repeatedOutcome(key, receipt);
  }
}
