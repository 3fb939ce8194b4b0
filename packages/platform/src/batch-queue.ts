export interface BatchQueueOptions<T> {
  /** The most that the next batch holds, unless one item is larger. `last` is 0 after a pause. */
  capacity: (counts: { waiting: number; last: number }) => number;
  /** 1 by default. */
  sizeOf?: (item: T) => number;
  /** Must not reject. */
  work: (batch: T[]) => Promise<void>;
}

/** Works on one batch at a time. What arrives meanwhile makes the next, so there is no timer. */
export class BatchQueue<T> {
  private readonly waiting: T[] = [];
  private running: T[] = [];

  constructor(private readonly options: BatchQueueOptions<T>) {}

  /** Counts the batch under way too. */
  get length(): number {
    return this.running.length + this.waiting.length;
  }

  get oldest(): T | undefined {
    return this.running[0] ?? this.waiting[0];
  }

  add(item: T): void {
    // What is added in the same turn of the event loop joins the first batch.
    if (this.length === 0) setImmediate(() => void this.drain());
    this.waiting.push(item);
  }

  private async drain(): Promise<void> {
    while ((this.running = this.takeBatch()).length > 0) await this.options.work(this.running);
  }

  private takeBatch(): T[] {
    const { sizeOf = () => 1 } = this.options;
    const capacity = this.options.capacity({
      waiting: this.waiting.length,
      last: this.running.length,
    });
    let size = 0;
    const firstOver = this.waiting.findIndex((item) => (size += sizeOf(item)) > capacity);
    return this.waiting.splice(0, firstOver < 0 ? Infinity : Math.max(1, firstOver));
  }
}
