import { toProblem } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Receipts } from '../receipts.js';
import { refusalProblem } from '../refusals/refusal-problem.js';
import type { Outcome, Reply, Scan } from '../scan.js';
import { GroupCommit } from './group-commit.js';
import { repeat } from './scan-decider.js';
import { ScanMetrics } from './scan-metrics.js';

const SLOW_MS = 250;

/** Answers a scan, and counts the answer. */
@Injectable()
export class Scans {
  constructor(
    private readonly groupCommit: GroupCommit,
    private readonly receipts: Receipts,
    private readonly metrics: ScanMetrics,
  ) {}

  async answer(scan: Scan, confirmToken?: () => Promise<void>): Promise<Reply> {
    const { performed, failed, duration } = this.metrics;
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

  /** A batch finds receipts for less than Redis would, so Redis is asked only when batches falter. */
  private async decide(scan: Scan, confirmToken?: () => Promise<void>): Promise<Outcome> {
    const { groupCommit } = this;
    const falters = confirmToken !== undefined || groupCommit.delayMs > SLOW_MS;
    const known = falters ? await this.repeatFromCache(scan) : undefined;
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
    return receipt && repeat(key, receipt);
  }
}
