import type { KeyState } from '../ledger/key-state.js';
import type { Batch, Reply, Store } from '../ledger/protocol.js';
import { applyBatch } from '../ledger/transaction.js';

const SWEEP_INTERVAL_MS = 10_000;

/** Limits for one process, forgotten when it ends. */
export class MemoryStore implements Store {
  protected readonly states = new Map<string, KeyState>();
  /** Calls made before then may be missing from `states`. */
  protected lostAt: number | undefined;
  private sweptAt = 0;

  /** `now` gives whole epoch milliseconds. If it steps back, counts last that much longer. */
  constructor(private readonly now: () => number = () => Date.now()) {}

  /** On a clock that starts as the machine's and never steps, so no correction locks a client out. */
  static steady(): MemoryStore {
    return new MemoryStore(() => Math.floor(performance.timeOrigin + performance.now()));
  }

  /** How many keys are held. */
  get size(): number {
    return this.states.size;
  }

  apply(batch: Batch): Promise<Reply> {
    const now = this.now();
    if (now - this.sweptAt >= SWEEP_INTERVAL_MS) this.dropIdleKeys(now);
    return Promise.resolve(applyBatch(this.states, batch, now, this.lostAt));
  }

  private dropIdleKeys(now: number): void {
    this.sweptAt = now;
    for (const [key, state] of this.states) if (state.expiresAt <= now) this.states.delete(key);
  }
}
