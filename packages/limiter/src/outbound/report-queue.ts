import type { Operation } from '../ledger/protocol.js';

/** Reports that travel together. `delivered` tells whether the store took them. */
export class ReportBatch {
  readonly operations: Operation[] = [];
  settle: (wasDelivered: boolean) => void = () => undefined;
  readonly delivered = new Promise<boolean>((resolve) => (this.settle = resolve));
  readonly attempted = this.delivered.then(() => undefined);
}

/** What the store has yet to be told, in order. */
export class ReportQueue {
  /** Whether someone waits for the next attempt. */
  isAwaited = false;
  private batch = new ReportBatch();
  private undelivered: Operation[] = [];

  get isEmpty(): boolean {
    return this.batch.operations.length + this.undelivered.length === 0;
  }

  add(operations: Operation[]): ReportBatch {
    for (const operation of operations) this.batch.operations.push(operation);
    this.isAwaited = true;
    return this.batch;
  }

  takeAll(): { reports: Operation[]; settle: ReportBatch['settle'] } {
    const { operations, settle } = this.batch;
    const reports = this.undelivered.concat(operations);
    this.batch = new ReportBatch();
    this.undelivered = [];
    this.isAwaited = false;
    return { reports, settle };
  }

  /** Renewals are left out: fresh ones will follow. */
  putBack(reports: Operation[]): void {
    this.undelivered = reports.filter(({ op }) => op !== 'renew');
  }
}
