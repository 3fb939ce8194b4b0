import { z } from 'zod';
import { invalidOption, parseOption, type LimiterError } from '../errors.js';
import type { Batch, HitOutcome, Reply, Store } from '../ledger/protocol.js';
import { callbackSchema, storeSchema } from '../option-schemas.js';
import { refusalFor, refusalFromWait, type Refusal } from '../refusal.js';
import { INSTANT, PlanCache, planCall, planLimits, type Plan } from '../rules/plan.js';
import type { Cost, Limits } from '../rules/schema.js';
import { ask } from '../stores/ask.js';
import { MemoryStore } from '../stores/memory-store.js';
import { quotasOf, type Quota } from './quotas.js';

export interface InboundLimiterOptions {
  store: Store;
  /** How long a request may wait for the store before this process decides alone. 250 ms. */
  storeTimeoutMs?: number;
  onStoreError?: (error: LimiterError) => void;
}

export type Admission = { granted: true } | Refusal;
export type Verdict = Admission & { quotas: Quota[] };

const settingsSchema = z.strictObject({
  store: storeSchema,
  storeTimeoutMs: z.int().min(1).max(60_000).default(250),
  onStoreError: callbackSchema<LimiterError>(),
});

const ADMITTED: Admission = Object.freeze({ granted: true });
const PROBE_INTERVAL_MS = 1_000;

/** Bounds the time for which one script call keeps Redis from its other clients. */
const MAX_PLANS_PER_BATCH = 128;

interface Caller {
  wantsQuotas: boolean;
  resolve(answer: Admission | Verdict): void;
}

type Callers = Map<Plan, Caller[]>;

/** Limits the requests that you serve. While the store is away, each process counts alone. */
export class InboundLimiter {
  private readonly settings: z.output<typeof settingsSchema>;
  private readonly plans = new PlanCache<Plan>();
  private readonly fallback = MemoryStore.steady();
  private gathering: Callers | undefined;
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
      const plan = this.plans.get({ limits, cost }, () => planRequest(limits, cost));
      const callers = this.callersOfThisTurn();
      const alike = callers.get(plan);
      if (alike) alike.push({ wantsQuotas, resolve });
      else callers.set(plan, [{ wantsQuotas, resolve }]);
    });
  }

  private callersOfThisTurn(): Callers {
    if (this.gathering && this.gathering.size < MAX_PLANS_PER_BATCH) return this.gathering;
    const callers: Callers = new Map();
    setImmediate(() => {
      if (this.gathering === callers) this.gathering = undefined;
      void this.answer(callers);
    });
    return (this.gathering = callers);
  }

  private async answer(callers: Callers): Promise<void> {
    const groups = [...callers];
    const { now, outcomes } = await this.decide({
      operations: groups.map(([plan, alike]) => ({
        op: 'hit',
        plan,
        count: alike.length,
        wantsRooms: alike.some(({ wantsQuotas }) => wantsQuotas),
      })),
    });
    for (const [index, [plan, alike]] of groups.entries()) {
      const outcome = outcomes[index] as HitOutcome;
      const { admitted, wait } = outcome;
      for (const [place, caller] of alike.entries()) {
        let answer = ADMITTED;
        if (place >= admitted)
          answer = wait ? refusalFromWait(wait, plan, now) : refusalFor('rule', 1);
        if (!caller.wantsQuotas) caller.resolve(answer);
        else caller.resolve({ ...answer, quotas: quotasOf(plan, outcome, place, now) });
      }
    }
  }

  private async decide(batch: Batch): Promise<Reply> {
    if (this.probeAt === undefined)
      return (await this.askStore(batch)) ?? this.fallback.apply(batch);
    if (performance.now() >= this.probeAt) {
      this.probeAt = Infinity;
      void this.askStore({ operations: [] });
    }
    return this.fallback.apply(batch);
  }

  private async askStore(batch: Batch): Promise<Reply | undefined> {
    const { store, storeTimeoutMs, onStoreError } = this.settings;
    try {
      const reply = await ask(store, batch, storeTimeoutMs);
      this.probeAt = undefined;
      return reply;
    } catch (error) {
      this.probeAt = performance.now() + PROBE_INTERVAL_MS;
      queueMicrotask(() => onStoreError?.(error as LimiterError));
      return undefined;
    }
  }
}

export function planRequest(limits: Limits, cost: Cost | undefined): Plan {
  const planned = planLimits(limits, 0);
  if (planned.some(({ rules }) => rules.some(({ kind }) => kind === 'concurrency'))) {
    throw invalidOption('limits', 'A concurrency rule needs a permit to release: use a Limiter');
  }
  return planCall(planned, cost, INSTANT);
}
