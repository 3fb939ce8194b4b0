import type { Refusal } from '../refusal.js';
import type { CallPlan } from './options.js';
import type { Permit } from './permit.js';

/** Why a waiter does not ask the store for now. Like all times here, these are on `performance.now()`. */
export interface Pause {
  refusal: Refusal;
  /** No permit is expected before then. */
  until: number;
  askAgainAt: number;
}

interface WaitTerms {
  plan: CallPlan;
  queuedAt: number;
  /** When it came, less the head start of its priority. Every waiter gets to the front in time. */
  rank: number;
  deadline: number;
}

export interface Waiter extends WaitTerms {
  pause?: Pause;
  isDone: boolean;
  resolve: (answer: Permit | Refusal) => void;
  reject: (reason: unknown) => void;
}

/** A paused waiter holds up those behind it on the key that it waits for, and nobody else. */
export class WaitQueue {
  size = 0;
  /** False only if no waiter is paused. */
  hasPaused = false;
  private waiters: Waiter[] = [];

  add({ plan, queuedAt, rank, deadline }: WaitTerms): {
    waiter: Waiter;
    answer: Promise<Permit | Refusal>;
  } {
    let waiter!: Waiter;
    const answer = new Promise<Permit | Refusal>((resolve, reject) => {
      waiter = { plan, queuedAt, rank, deadline, pause: undefined, isDone: false, resolve, reject };
    });
    const place = this.waiters.findLastIndex((other) => other.rank <= rank) + 1;
    this.waiters.splice(place, 0, waiter);
    this.size++;
    return { waiter, answer };
  }

  pause(waiter: Waiter, pause: Pause): void {
    waiter.pause = pause;
    this.hasPaused = true;
  }

  answer(waiter: Waiter, answer: Permit | Refusal): void {
    if (this.finish(waiter)) waiter.resolve(answer);
  }

  fail(waiter: Waiter, reason: unknown): void {
    if (this.finish(waiter)) waiter.reject(reason);
  }

  failAll(reason: unknown): void {
    for (const waiter of this.waiters) this.fail(waiter, reason);
  }

  waitingFor(key: string): Waiter[] {
    return this.waiters.filter(
      ({ isDone, plan }) => !isDone && plan.limits.some((limit) => limit.key === key),
    );
  }

  /**
   * Refuses those who cannot be served by their deadline, and picks up to `most` who should ask
   * now. `outage` holds up everyone. Waiters paused on `changedKeys` ask again early.
   */
  review(
    now: number,
    most: number,
    { outage, changedKeys }: { outage?: Pause; changedKeys?: Set<string> } = {},
  ): { ready: Waiter[]; wakeAt: number } {
    if (this.size < this.waiters.length) this.waiters = this.waiters.filter((w) => !w.isDone);
    const pausesByKey = new Map<string, Pause>();
    const ready: Waiter[] = [];
    let wakeAt = Infinity;

    for (const waiter of this.waiters) {
      const own = waiter.pause;
      const key = own?.refusal.key ?? '';
      const isPaused = own && own.askAgainAt > now && !changedKeys?.has(key);
      if (!isPaused) waiter.pause = undefined;
      const ahead = outage ?? longestPause(waiter, pausesByKey);
      if (ahead && ahead.until > waiter.deadline) {
        const retryAfterMs = Math.max(1, Math.ceil(ahead.until - now));
        this.answer(waiter, { ...ahead.refusal, retryAfterMs });
      } else if (isPaused) {
        if (!pausesByKey.has(key)) pausesByKey.set(key, own);
        wakeAt = Math.min(wakeAt, own.askAgainAt);
      } else if (!ahead) {
        wakeAt = now;
        if (ready.length < most) ready.push(waiter);
      }
    }
    this.hasPaused = pausesByKey.size > 0;
    return { ready, wakeAt };
  }

  private finish(waiter: Waiter): boolean {
    if (waiter.isDone) return false;
    waiter.isDone = true;
    this.size--;
    return true;
  }
}

function longestPause({ plan }: Waiter, pausesByKey: Map<string, Pause>): Pause | undefined {
  if (pausesByKey.size === 0) return undefined;
  let longest: Pause | undefined;
  for (const { key } of plan.limits) {
    const pause = pausesByKey.get(key);
    if (pause && (!longest || pause.until > longest.until)) longest = pause;
  }
  return longest;
}
