import { setImmediate as nextTurn } from 'node:timers/promises';
import { takeBatch } from './collections.js';
import { isolateFaults } from './isolate-faults.js';
import { pause } from './pause.js';

export interface BatchQueueOptions<T, Result> {
  /** Returns the items' results in their order, if they have any. If it throws, they all fail. */
  work: (batch: T[]) => Promise<Result[] | void>;
  /** The most that a batch holds, unless one item is larger. */
  capacity?: number;
  /** 1 by default. */
  sizeOf?: (item: T) => number;
  /** For these errors the batch is halved and tried again, until the item at fault fails alone. */
  isFaultOfAnItem?: (error: unknown) => boolean;
  /** After a batch of `size`, how long the next may wait for nearly as many new items. */
  gatherMs?: (size: number) => number;
  onEmpty?: () => void;
}

/** Waiting for the last few stragglers would cost more time than they save. */
const SHARE_TO_GATHER = 0.85;

interface Entry<T, Result> {
  item: T;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

/** Works on one batch at a time. What arrives meanwhile makes the next. */
export class BatchQueue<T, Result = void> {
  private readonly waiting: Entry<T, Result>[] = [];
  private running: Entry<T, Result>[] = [];
  private isDraining = false;
  private gathering: { wanted: number; enough: AbortController } | undefined;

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
    if (!this.isDraining) setImmediate(() => void this.drain());
    this.isDraining = true;
    if (this.gathering?.wanted === this.waiting.length + 1) this.gathering.enough.abort(null);
    return new Promise((resolve, reject) => this.waiting.push({ item, resolve, reject }));
  }

  private async drain(): Promise<void> {
    const { capacity = Infinity, sizeOf, isFaultOfAnItem = () => false } = this.options;
    const { gatherMs, onEmpty } = this.options;
    while (this.waiting.length > 0) {
      this.running = takeBatch(this.waiting, capacity, ({ item }) => sizeOf?.(item) ?? 1);
      try {
        const faults = await isolateFaults(this.running, (it) => this.work(it), isFaultOfAnItem);
        for (const { item: entry, error } of faults) entry.reject(error);
      } catch (error) {
        // The items of a half that succeeded have their results, and keep them.
        for (const entry of this.running) entry.reject(error);
      }
      const { length: size } = this.running.splice(0);
      const ms = gatherMs?.(size);
      if (ms && this.waiting.length < capacity) await this.gather(size, ms);
    }
    this.isDraining = false;
    onEmpty?.();
  }

  private async gather(size: number, ms: number): Promise<void> {
    const wanted = this.waiting.length + Math.ceil(size * SHARE_TO_GATHER);
    this.gathering = { wanted, enough: new AbortController() };
    await pause(ms, this.gathering.enough.signal);
    this.gathering = undefined;
    await nextTurn();
  }

  private async work(entries: Entry<T, Result>[]): Promise<void> {
    const results = await this.options.work(entries.map(({ item }) => item));
    entries.forEach(({ resolve }, index) => resolve(results?.[index] as Result));
  }
}
