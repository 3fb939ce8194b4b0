export interface BatchQueueOptions<T> {
  /** The most that a batch holds, unless one item is larger. */
  capacity: number;
  /** 1 by default. */
  sizeOf?: (item: T) => number;
  /** Must not reject. It may call `giveWay` once it only waits, so that the next batch can overlap it. */
  work: (batch: T[], giveWay: () => void) => Promise<void>;
}

interface Batch<T> {
  items: T[];
  givesWay: boolean;
}

/** Items that arrive while a batch is being worked on make the next one, so there is no timer. */
export class BatchQueue<T> {
  private readonly waiting: T[] = [];
  private running: Batch<T>[] = [];
  private isLookPending = false;

  constructor(private readonly options: BatchQueueOptions<T>) {}

  /** Counts the items that are being worked on, too. */
  get length(): number {
    return this.running.reduce((sum, { items }) => sum + items.length, this.waiting.length);
  }

  get oldest(): T | undefined {
    return this.running[0]?.items[0] ?? this.waiting[0];
  }

  add(item: T): void {
    this.waiting.push(item);
    this.lookAfterThisTurn();
  }

  /** So that what is added in one turn of the event loop stays together. */
  private lookAfterThisTurn(): void {
    if (this.isLookPending) return;
    this.isLookPending = true;
    setImmediate(() => {
      this.isLookPending = false;
      this.startIfDue();
    });
  }

  private startIfDue(): void {
    const [first, second] = this.running;
    if (this.waiting.length === 0 || second) return;
    // Overlap with a smaller batch would split the work into ever more of them, each with its costs.
    if (!first || (first.givesWay && this.waiting.length >= first.items.length)) void this.run();
  }

  private async run(): Promise<void> {
    const batch = { items: this.takeBatch(), givesWay: false };
    this.running.push(batch);
    await this.options.work(batch.items, () => {
      batch.givesWay = true;
      this.lookAfterThisTurn();
    });
    this.running = this.running.filter((other) => other !== batch);
    this.startIfDue();
  }

  private takeBatch(): T[] {
    const { capacity, sizeOf = () => 1 } = this.options;
    let size = 0;
    const firstOver = this.waiting.findIndex((item) => (size += sizeOf(item)) > capacity);
    return this.waiting.splice(0, firstOver < 0 ? Infinity : Math.max(1, firstOver));
  }
}
