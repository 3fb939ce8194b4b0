import { backoffMs } from '@catraca/limiter';
import type { Redis } from 'ioredis';
import Redlock, { ExecutionError, ResourceLockedError, type Lock } from 'redlock';
import { pause } from '../pause.js';

const LEASE_MS = 3000;
const ATTEMPTS = 4;

/**
 * Keeps replicas from repeating each other's background work. A lock only saves work: every task must also be
 * safe when two run at once, because while Redis is away they run unlocked.
 */
export class Locks {
  private readonly redlock: Redlock | undefined;

  /** `namespace` keeps apart installations that share a Redis. */
  constructor(
    redis: Redis | undefined,
    private readonly namespace: string,
  ) {
    this.redlock = redis && new Redlock([redis], { retryCount: 0 });
  }

  /** Returns undefined, without running `task`, when another replica keeps the lock. */
  async runAlone<T>(name: string, task: () => Promise<T>): Promise<T | undefined> {
    for (let attempt = 1; attempt <= ATTEMPTS; attempt += 1) {
      const lock = await this.acquire(name);
      if (lock === 'no-redis') return task();
      if (lock !== 'taken') return holding(lock, task);
      if (attempt < ATTEMPTS) await pause(backoffMs(attempt, { baseMs: 10 }));
    }
    return undefined;
  }

  private async acquire(name: string): Promise<Lock | 'taken' | 'no-redis'> {
    if (!this.redlock) return 'no-redis';
    try {
      return await this.redlock.acquire([`${this.namespace}lock:${name}`], LEASE_MS);
    } catch (error) {
      // Redlock throws the same error in both cases; only the votes tell them apart.
      const attempt = error instanceof ExecutionError ? await error.attempts[0] : undefined;
      const [vote] = attempt?.votesAgainst.values() ?? [];
      return vote instanceof ResourceLockedError ? 'taken' : 'no-redis';
    }
  }
}

/** Not Redlock's `using`, which retries a failed renewal in a tight loop that starves the process. */
async function holding<T>(acquired: Lock, task: () => Promise<T>): Promise<T> {
  let lock = acquired;
  const renewal = setInterval(() => {
    lock.extend(LEASE_MS).then(
      (renewed) => (lock = renewed),
      () => undefined,
    );
  }, LEASE_MS / 3);
  try {
    return await task();
  } finally {
    clearInterval(renewal);
    await lock.release().catch(() => undefined);
  }
}
