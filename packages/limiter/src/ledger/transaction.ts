import type { Amounts, Plan, PlannedLimit } from '../rules/plan.js';
import { longer, needOf, roomOf, waitFor, warningLevel } from './admission.js';
import { emptyState, type KeyState } from './key-state.js';
import { Ledger } from './ledger.js';
import { lossWait } from './loss.js';
import { slowDown, spaceCalls } from './pace.js';
import { POLL_MS, RECHECK_MS } from './protocol.js';
import type { Batch, Crossing, HitOutcome, Operation, Outcome, ReadOutcome } from './protocol.js';
import type { Reply, Take, TakeOutcome, Wait } from './protocol.js';

/** How late a waiter may come back and still find its claim. */
const CLAIM_GRACE_MS = 250;
/** A claim this far ahead keeps the whole key, since its process may have a line of urgent callers. */
const OUTRANKS_MS = 60_000;

/** Applies a batch to `states`, with no I/O and no clock. lua/operations.lua does the same. */
export function applyBatch(
  states: Map<string, KeyState>,
  batch: Batch,
  now: number,
  lostAt?: number,
): Reply {
  return new Transaction(states, batch.owner ?? '', now, lostAt).run(batch.operations);
}

class Transaction {
  private readonly ledgers = new Map<string, Ledger>();
  private readonly awaitedKeys = new Set<string>();
  private readonly outcomes: Outcome[] = [];
  private readonly crossings: Crossing[] = [];

  constructor(
    private readonly states: Map<string, KeyState>,
    private readonly owner: string,
    private readonly now: number,
    private lostAt: number | undefined,
  ) {}

  run(operations: Operation[]): Reply {
    const { now, outcomes, crossings } = this;
    for (const operation of operations) outcomes.push(this.apply(operation) ?? 'done');
    for (const [key, ledger] of this.ledgers) {
      ledger.close();
      if (ledger.state.expiresAt > now) this.states.set(key, ledger.state);
      else this.states.delete(key);
    }
    return { now, outcomes, crossings };
  }

  private apply(operation: Operation): Outcome | void {
    switch (operation.op) {
      case 'take':
        return this.take(operation);
      case 'hit':
        return this.hit(operation.plan, operation.count, operation.wantsRooms);
      case 'read':
        return this.read(operation.plan);
      case 'arrive':
        return this.each(operation.plan, (ledger) => ledger.arrive(operation.id));
      case 'abandon':
        return this.each(operation.plan, (l) => l.abandon(operation.id, operation.keepSlot));
      case 'renew':
        return this.each(operation.plan, (l) => l.renew(operation.id, operation.plan.timing));
      case 'settle': {
        const { plan, id, cost = plan.cost } = operation;
        return this.charge(plan, (ledger) => ledger.settle(id, plan.cost, cost));
      }
      case 'block': {
        const { state } = this.ledger(operation.key);
        state.blockedUntil = Math.max(state.blockedUntil, operation.until);
        return;
      }
      case 'unblock':
        this.ledger(operation.key).state.blockedUntil = 0;
        return;
      case 'throttle': {
        const { state } = this.ledger(operation.key);
        state.slowdown = slowDown(state.slowdown, operation, this.now);
        return;
      }
      case 'lift':
        this.lostAt = undefined;
        return;
    }
  }

  private take(take: Take): TakeOutcome {
    const { plan } = take;
    if (plan.limits.some(({ key }) => this.awaitedKeys.has(key))) return 'behind';

    const since = this.now - take.seniorityMs;
    let wait: Wait | undefined;
    for (const limit of plan.limits) {
      const ledger = this.ledger(limit.key);
      wait = longer(wait, waitFor(ledger, limit, plan.cost, this.seniorClaim(ledger, since)));
      wait = longer(wait, lossWait(this.lostAt, limit, plan.timing, this.now));
      if (this.seniorClaim(ledger, since - OUTRANKS_MS)) {
        wait = longer(wait, { reason: 'queued', key: limit.key, until: this.now + POLL_MS });
      }
    }
    if (!wait) {
      this.charge(plan, (ledger) => {
        ledger.startCall(take.id, plan);
        if (ledger.state.claim?.owner === this.owner) delete ledger.state.claim;
      });
      for (const { key, checks } of plan.limits) {
        spaceCalls(this.ledger(key).state.slowdown, checks, plan.cost, this.now);
      }
      return 'granted';
    }
    if (wait.until - this.now <= take.patienceMs) this.queueFor(wait, since, plan.cost);
    return wait;
  }

  private seniorClaim({ state: { claim } }: Ledger, since: number): Amounts | undefined {
    const stands = claim && claim.owner !== this.owner && claim.expiresAt > this.now;
    return stands && claim.since <= since ? claim.cost : undefined;
  }

  private queueFor({ key, until }: Wait, since: number, cost: Amounts): void {
    this.awaitedKeys.add(key);
    const ledger = this.ledger(key);
    if (this.seniorClaim(ledger, since)) return;
    const expiresAt = Math.min(until, this.now + RECHECK_MS) + CLAIM_GRACE_MS;
    ledger.state.claim = { owner: this.owner, since, cost, expiresAt };
  }

  private hit(plan: Plan, count: number, wantsRooms = false): HitOutcome {
    let admitted = count;
    for (const { key, checks } of plan.limits) {
      for (const check of checks) {
        const need = needOf(check, plan.cost);
        const room = Math.max(0, check.capacity - this.ledger(key).used(check));
        if (need > 0) admitted = Math.min(admitted, Math.floor(room / need));
      }
    }
    let wait: Wait | undefined;
    for (const limit of plan.limits) {
      const ledger = this.ledger(limit.key);
      for (const [unit, amount] of Object.entries(plan.cost)) {
        ledger.spend(unit, amount * admitted, this.now);
      }
      if (admitted < count) wait = longer(wait, waitFor(ledger, limit, plan.cost));
    }
    if (!wantsRooms) return { admitted, wait };
    const rooms = plan.limits.flatMap(({ key, checks }) =>
      checks.map((check) => roomOf(this.ledger(key), check)),
    );
    return { admitted, wait, rooms: rooms.length > 0 ? rooms : undefined };
  }

  private read({ limits, cost, timing }: Plan): ReadOutcome {
    const [limit] = limits as [PlannedLimit];
    const ledger = this.ledger(limit.key);
    return {
      used: limit.checks.map((check) => Math.ceil(ledger.used(check))),
      running: ledger.running,
      pace: ledger.pace,
      blockedUntil: ledger.state.blockedUntil,
      wait: longer(waitFor(ledger, limit, cost), lossWait(this.lostAt, limit, timing, this.now)),
    };
  }

  /** Runs a change that may raise what is used, and notes the warning levels that it crosses. */
  private charge(plan: Plan, change: (ledger: Ledger) => void): void {
    for (const { key, checks } of plan.limits) {
      const ledger = this.ledger(key);
      const canWarn = checks.some((check) => warningLevel(check) < Infinity);
      const before = canWarn && checks.map((check) => ledger.used(check));
      change(ledger);
      if (!before) continue;
      for (const [rule, check] of checks.entries()) {
        const level = warningLevel(check);
        if ((before[rule] ?? 0) >= level || ledger.used(check) < level) continue;
        const used = Math.ceil(ledger.used(check));
        this.crossings.push({ operation: this.outcomes.length, key, rule, used });
      }
    }
  }

  private each(plan: Plan, change: (ledger: Ledger) => void): void {
    for (const { key } of plan.limits) change(this.ledger(key));
  }

  private ledger(key: string): Ledger {
    let ledger = this.ledgers.get(key);
    if (!ledger) {
      const stored = this.states.get(key);
      ledger = new Ledger(stored && stored.expiresAt > this.now ? stored : emptyState(), this.now);
      this.ledgers.set(key, ledger);
    }
    return ledger;
  }
}
