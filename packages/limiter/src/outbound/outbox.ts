import type { Operation } from '../ledger/protocol.js';

/** Reports that travel together. `delivered` tells whether the store took them. */
export class Parcel {
  readonly operations: Operation[] = [];
  settle: (wasDelivered: boolean) => void = () => undefined;
  readonly delivered = new Promise<boolean>((resolve) => (this.settle = resolve));
  readonly attempted = this.delivered.then(() => undefined);
}

/** What the store has yet to be told, in order. */
export class Outbox {
  /** Whether someone waits for the next attempt. */
  isAwaited = false;
  private parcel = new Parcel();
  private undelivered: Operation[] = [];

  get isEmpty(): boolean {
    return this.parcel.operations.length + this.undelivered.length === 0;
  }

  add(operations: Operation[]): Parcel {
    for (const operation of operations) this.parcel.operations.push(operation);
    this.isAwaited = true;
    return this.parcel;
  }

  takeAll(): { reports: Operation[]; settle: Parcel['settle'] } {
    const { operations, settle } = this.parcel;
    const reports = this.undelivered.concat(operations);
    this.parcel = new Parcel();
    this.undelivered = [];
    this.isAwaited = false;
    return { reports, settle };
  }

  /** Renewals are left out: fresh ones will follow. */
  putBack(reports: Operation[]): void {
    this.undelivered = reports.filter(({ op }) => op !== 'renew');
  }
}
