import { takeBatch } from './collections.js';
import { isolateFaults } from './isolate-faults.js';

export interface BatchQueueOptions<T, Result> {
  /** Returns the items' results in their order, if they have any. If it throws, they all fail. */
  work: (batch: T[]) => Promise<Result[] | void>;
  /** The most that a batch holds, unless one item is larger. */
  capacity?: number;
  /** 1 by default. */
  sizeOf?: (item: T) => number;
  /** For these errors the batch is halved and tried again, until the item at fault fails alone. */
  isFaultOfAnItem?: (error: unknown) => boolean;
  onEmpty?: () => void;
}

interface Entry<T, Result> {
  item: T;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

/** Works on one batch at a time. What arrives meanwhile makes the next, so there is no timer. */
export class BatchQueue<T, Result = void> {
  private readonly waiting: Entry<T, Result>[] = [];
  private running: Entry<T, Result>[] = [];

  constructor(private readonly options: BatchQueueOptions<T, Result>) {}

  /** Counts the batch under way too. */
  get length(): number {
    return this.running.length + this.waiting.length;
  }

  get oldest(): T | undefined {
    return (this.running[0] ?? this.waiting[0])?.item;
  }

  /** Settles once the item's batch has been worked on. */
  add(item: T): Promise<Result> {
    // What is added in the same turn of the event loop joins the first batch.
    if (this.length === 0) setImmediate(() => void this.drain());
    return new Promise((resolve, reject) => this.waiting.push({ item, resolve, reject }));
  }

  private async drain(): Promise<void> {
    const { capacity = Infinity, sizeOf, isFaultOfAnItem = () => false, onEmpty } = this.options;
    while (this.waiting.length > 0) {
      this.running = takeBatch(this.waiting, capacity, ({ item }) => sizeOf?.(item) ?? 1);
      try {
        const faults = await isolateFaults(this.running, (it) => this.work(it), isFaultOfAnItem);
        for (const { item: entry, error } of faults) entry.reject(error);
      } catch (error) {
        // The items of a half that succeeded have their results, and keep them.
        for (const entry of this.running) entry.reject(error);
      }
    }
    this.running = [];
    onEmpty?.();
  }

  private async work(entries: Entry<T, Result>[]): Promise<void> {
    const results = await this.options.work(entries.map(({ item }) => item));
    entries.forEach(({ resolve }, index) => resolve(results?.[index] as Result));
  }
}
