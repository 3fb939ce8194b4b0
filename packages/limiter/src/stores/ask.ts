import { LimiterError } from '../errors.js';
import type { Batch, Reply, Store } from '../ledger/protocol.js';

/** Applies a batch within a time limit. Every failure comes out as a `LimiterError`. */
export function ask(store: Store, batch: Batch, timeoutMs: number): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const fail = (cause: Error): void => {
      const message = `The store is unavailable: ${cause.message}`;
      const isOurs = cause instanceof LimiterError;
      reject(isOurs ? cause : new LimiterError('store_unavailable', message, { cause }));
    };
    // First, so that the store works while the timer is set.
    const applied = store.apply(batch);
    // After a stall of this process, timers run before sockets are read: give the reply its turn.
    const timer = setTimeout(
      () => setImmediate(() => fail(new Error(`no reply within ${timeoutMs} ms`))),
      timeoutMs,
    );
    const stopTimer = (): void => clearTimeout(timer);
    applied.then(resolve, fail);
    applied.then(stopTimer, stopTimer);
  });
}
