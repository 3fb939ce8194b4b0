import { z } from 'zod';
import { invalidOption, parseOption, type LimiterError } from '../errors.js';
import type { Store } from '../ledger/protocol.js';
import { callbackSchema, storeSchema } from '../option-schemas.js';
import { PlanCache } from '../rules/plan-cache.js';
import { INSTANT, planCall, planLimits, type Plan } from '../rules/plan.js';
import type { Cost, Limits } from '../rules/schema.js';
import { ask } from '../stores/ask.js';
import { MemoryStore } from '../stores/memory-store.js';
import { Crowd, type Admission, type Caller, type Verdict } from './crowd.js';

export interface InboundLimiterOptions {
  store: Store;
  /** How long a request may wait for the store before this process decides alone. 250 ms. */
  storeTimeoutMs?: number;
  onStoreError?: (error: LimiterError) => void;
}

const settingsSchema = z.strictObject({
  store: storeSchema,
  storeTimeoutMs: z.int().min(1).max(60_000).default(250),
  onStoreError: callbackSchema<LimiterError>(),
});

const PROBE_INTERVAL_MS = 1_000;

/** Limits the requests that you serve. While the store is away, each process counts alone. */
export class InboundLimiter {
  private readonly settings: z.output<typeof settingsSchema>;
  private readonly plans = new PlanCache<Plan>();
  private readonly fallback = MemoryStore.steady();
  /** Those who wait for the end of this turn of the event loop, to share batches. */
  private readonly crowds: Crowd[] = [];
  private callersThisTurn = 0;
  private wasLastCallerAlone = false;
  /** Set while the store is away. */
  private probeAt: number | undefined;

  constructor(options: InboundLimiterOptions) {
    this.settings = parseOption('options', settingsSchema, options);
  }

  /** Counts the request if it fits. There is nothing to release. */
  tryAcquire(limits: Limits, { cost }: { cost?: Cost } = {}): Promise<Admission> {
    return this.count(limits, cost, false);
  }

  /** Like `tryAcquire`, and also says what remains of each rule. */
  admit(limits: Limits, { cost }: { cost?: Cost } = {}): Promise<Verdict> {
    return this.count(limits, cost, true) as Promise<Verdict>;
  }

  private count(limits: Limits, cost: Cost | undefined, wantsQuotas: boolean): Promise<Admission> {
    return new Promise((resolve) => {
      const plan = this.plans.get(limits, { cost }, () => planRequest(limits, cost));
      this.gather(plan, { wantsQuotas, resolve });
    });
  }

  /** While callers come one at a time there is nobody to wait for, so a turn's first goes at once. */
  private gather(plan: Plan, caller: Caller): void {
    const isFirst = this.callersThisTurn++ === 0;
    let crowd = this.crowds.at(-1);
    if (!crowd || crowd.isFull) this.crowds.push((crowd = new Crowd()));
    crowd.add(plan, caller);
    if (!isFirst) return;
    if (this.wasLastCallerAlone) this.decideGathered();
    setImmediate(() => {
      this.wasLastCallerAlone = this.callersThisTurn === 1;
      this.callersThisTurn = 0;
      this.decideGathered();
    });
  }

  private decideGathered(): void {
    for (let crowd; (crowd = this.crowds.shift());) this.decide(crowd);
  }

  private decide(crowd: Crowd): void {
    if (this.probeAt === undefined) return this.askStore(crowd);
    if (performance.now() >= this.probeAt) {
      this.probeAt = Infinity;
      this.askStore(new Crowd());
    }
    this.decideAlone(crowd);
  }

  private askStore(crowd: Crowd): void {
    const { store, storeTimeoutMs, onStoreError } = this.settings;
    ask(store, crowd.batch, storeTimeoutMs).then(
      (reply) => {
        this.probeAt = undefined;
        crowd.answer(reply);
      },
      (error: LimiterError) => {
        this.probeAt = performance.now() + PROBE_INTERVAL_MS;
        queueMicrotask(() => onStoreError?.(error));
        this.decideAlone(crowd);
      },
    );
  }

  private decideAlone(crowd: Crowd): void {
    void this.fallback.apply(crowd.batch).then((reply) => crowd.answer(reply));
  }
}

export function planRequest(limits: Limits, cost: Cost | undefined): Plan {
  const planned = planLimits(limits, 0);
  if (planned.some(({ rules }) => rules.some(({ kind }) => kind === 'concurrency'))) {
    throw invalidOption('limits', 'A concurrency rule needs a permit to release: use a Limiter');
  }
  return planCall(planned, cost, INSTANT);
}
