import { LimiterError, parseOption } from '../errors.js';
import { toEpochMs } from '../feedback/feedback.js';
import { asReply } from '../feedback/replies.js';
import { RECHECK_MS } from '../ledger/protocol.js';
import { refusalFor, RefusedError, type Refusal } from '../refusal.js';
import { PlanCache } from '../rules/plan-cache.js';
import { planCall, planLimits, type PlannedLimit } from '../rules/plan.js';
import { keySchema, type Limit, type Limits } from '../rules/schema.js';
import { Dispatcher } from './dispatcher.js';
import { readWaiting, resolveCall, settingsSchema, timingOf } from './options.js';
import type { AcquireOptions, CallOptions, CallPlan, LimiterOptions } from './options.js';
import type { Settings } from './options.js';
import type { Permit } from './permit.js';
import { toKeyStatus, type KeyStatus } from './status.js';

/** Keeps the calls that you make within a provider's limits, as the provider counts them. */
export class Limiter {
  private readonly settings: Settings;
  private readonly dispatcher: Dispatcher;
  private readonly plans = new PlanCache<CallPlan>();
  private closed: LimiterError | undefined;

  constructor(options: LimiterOptions) {
    this.settings = parseOption('options', settingsSchema, options);
    this.dispatcher = new Dispatcher(this.settings);
  }

  /** The longest that a call may take, unless it gives a `timeoutMs` of its own. */
  get timeoutMs(): number {
    return this.settings.timeoutMs;
  }

  /**
   * Runs `call` in its turn, and obeys the reply that it returns or throws. If it throws anything
   * else without ending its permit, it counts as unanswered.
   */
  async schedule<Result>(
    limits: Limits,
    call: (permit: Permit) => Result | Promise<Result>,
    options: AcquireOptions = {},
  ): Promise<Result> {
    const queuedAt = performance.now();
    for (;;) {
      const permit = await this.enqueue(limits, options, queuedAt);
      if (!permit.granted) throw new RefusedError(permit);
      if (!permit.begin()) continue;
      try {
        const result = await call(permit);
        void permit.release(asReply(result));
        return result;
      } catch (error) {
        void permit.fail(error);
        throw error;
      }
    }
  }

  /** Waits for a permit. Throws a `RefusedError` that says why and until when if none can come. */
  async acquire(limits: Limits, options: AcquireOptions = {}): Promise<Permit> {
    const answer = await this.enqueue(limits, options, performance.now());
    if (!answer.granted) throw new RefusedError(answer);
    return answer;
  }

  /** Like `acquire`, but returns a refusal, and does not wait unless `maxWaitMs` says so. */
  async tryAcquire(limits: Limits, options: AcquireOptions = {}): Promise<Permit | Refusal> {
    const maxWaitMs = options.maxWaitMs ?? 0;
    return this.enqueue(limits, { ...options, maxWaitMs }, performance.now());
  }

  /** Stops all processes' calls on `key` until then. A later block never shortens it. */
  async block(key: string, until: Date | number): Promise<void> {
    parseOption('key', keySchema, key);
    await this.dispatcher.report([{ op: 'block', key, until: toEpochMs('until', until) }]);
  }

  /** Ends the keys' blocks. Some providers lengthen a block that is ignored, so leave this to a person. */
  async liftBlock(...keys: string[]): Promise<void> {
    for (const key of keys) parseOption('key', keySchema, key);
    await this.dispatcher.query(...keys.map((key) => ({ op: 'unblock' as const, key })));
  }

  /** Gives new rules to the callers already waiting on the key here. Later calls bring their own. */
  updateWaiting(limit: Limit): void {
    const [updated] = planLimits(limit, this.settings.margin) as [PlannedLimit];
    const { queue } = this.dispatcher;
    for (const waiter of queue.waitingFor(updated.key)) {
      const { limits, cost, timing, call } = waiter.plan;
      const changed = limits.map((old) => (old.key === updated.key ? updated : old));
      try {
        waiter.plan = { ...planCall(changed, cost, timing), call };
        waiter.pause = undefined;
      } catch (error) {
        queue.fail(waiter, error);
      }
    }
    this.dispatcher.wake();
  }

  /** Pass the `options` that the key's calls use: the wait after a loss depends on them. */
  async status(limit: Limit, options: CallOptions = {}): Promise<KeyStatus> {
    const limits = planLimits(limit, this.settings.margin);
    const units = limits.flatMap(({ checks }) =>
      checks.flatMap((c) => ('unit' in c ? c.unit : [])),
    );
    const smallest = Object.fromEntries(units.map((unit) => [unit, 1]));
    const timing = timingOf(this.settings, resolveCall(this.settings, options));
    const plan = planCall(limits, smallest, timing);
    const reply = await this.dispatcher.query({ op: 'read', plan });
    return toKeyStatus(plan, reply, this.dispatcher.queue.waitingFor(limit.key).length);
  }

  /** Ends the wait that follows a loss of Redis's data, for all keys. Blocks stay. */
  async liftLossWait(): Promise<void> {
    await this.dispatcher.query({ op: 'lift' });
  }

  /** Rejects all waiters and delivers outstanding reports. Held permits can still be ended. */
  close(): Promise<void> {
    this.closed ??= new LimiterError('closed', 'The limiter is closed');
    return this.dispatcher.close(this.closed);
  }

  private plan(limits: Limits, options: AcquireOptions): CallPlan {
    const { cost, timeoutMs, arrivesWithinMs, holdSlotToDeadline } = options;
    return this.plans.get(limits, { cost, timeoutMs, arrivesWithinMs, holdSlotToDeadline }, () => {
      const { settings } = this;
      const call = resolveCall(settings, options);
      const planned = planLimits(limits, settings.margin);
      return { ...planCall(planned, cost, timingOf(settings, call)), call };
    });
  }

  private enqueue(
    limits: Limits,
    options: AcquireOptions,
    queuedAt: number,
  ): Promise<Permit | Refusal> {
    const { dispatcher } = this;
    const { signal } = options;
    const plan = this.plan(limits, options);
    const { headStartMs, maxWaitMs } = readWaiting(options);
    signal?.throwIfAborted();
    if (this.closed) throw this.closed;
    if (dispatcher.queue.size >= this.settings.maxQueued) {
      return Promise.resolve(refusalFor('queue-full', RECHECK_MS));
    }

    const [rank, deadline] = [queuedAt - headStartMs, queuedAt + maxWaitMs];
    const { waiter, answer } = dispatcher.queue.add({ plan, queuedAt, rank, deadline });
    dispatcher.wake();
    if (!signal) return answer;

    const leave = (): void => {
      dispatcher.queue.fail(waiter, signal.reason);
      dispatcher.wake();
    };
    signal.addEventListener('abort', leave);
    return answer.finally(() => signal.removeEventListener('abort', leave));
  }
}
