import { periodAround } from '../rules/calendar.js';
import type { Check, MeteredCheck } from '../rules/check.js';
import type { Amounts, Plan, Timing } from '../rules/plan.js';
import type { Flight, KeyState } from './key-state.js';
import { add, advance, createMeter, emptyAt, keepPeriod, refund, type Meter } from './meter.js';
import { paceAt, recoveredAt } from './pace.js';

/** A meter that no rule uses any more is kept this long past its span, then dropped. */
const UNNAMED_METER_MS = 86_400_000;

/** One key's state, brought up to `now`. lua/ledger.lua does the same inside Redis. */
export class Ledger {
  /** Calls that hold a slot. */
  running = 0;
  flightCount = 0;
  private readonly inFlight = new Map<string, number>();

  constructor(
    readonly state: KeyState,
    readonly now: number,
  ) {
    const flights = Object.entries(state.flights);
    for (const [, flight] of flights) this.count(flight, 1);

    const overdue = flights.filter(([, flight]) => !flight.landed && flight.landsAt <= now);
    overdue.sort(([, a], [, b]) => a.landsAt - b.landsAt);
    for (const [, flight] of overdue) this.markArrived(flight, flight.landsAt, flight.cost);

    for (const [id, flight] of flights) {
      if (Math.max(flight.slotUntil, flight.deadline) <= now) this.remove(id);
    }
    for (const [name, meter] of Object.entries(state.meters)) {
      advance(meter, now);
      if (now > meter.namedAt + meter.spanMs + UNNAMED_METER_MS) {
        delete state.meters[name];
      }
    }
  }

  get pace(): number {
    return paceAt(this.state.slowdown, this.now);
  }

  pending(unit: string): number {
    return this.inFlight.get(unit) ?? 0;
  }

  meter(check: MeteredCheck): Meter {
    const { state, now } = this;
    const meter = (state.meters[check.meter] ??= createMeter(check, this.meters(), now));
    meter.namedAt = now;
    if (meter.type === 'bucket' && check.kind === 'bucket') {
      meter.ratePerMs = check.ratePerMs * this.pace;
    } else if (meter.type === 'log' && check.kind === 'calendar') {
      keepPeriod(meter, periodAround(check.calendar, now).start);
    }
    return meter;
  }

  used(check: Check): number {
    if (check.kind === 'concurrency') return this.running;
    return this.meter(check).total + this.pending(check.unit);
  }

  /** Every meter of the key is charged, whichever rules the caller gave. */
  spend(unit: string, amount: number, time: number): void {
    if (amount <= 0) return;
    for (const meter of this.meters()) if (meter.unit === unit) add(meter, time, amount);
  }

  startCall(id: string, { cost, timing }: Plan): void {
    const { now } = this;
    this.put(id, {
      cost,
      landed: false,
      landsAt: now + timing.arrivalMs,
      slotUntil: now + timing.holdMs,
      deadline: now + timing.deadlineMs,
    });
  }

  arrive(id: string): void {
    const flight = this.state.flights[id];
    if (flight && !flight.landed) this.markArrived(flight, this.replyTime, flight.cost);
  }

  settle(id: string, reserved: Amounts, actual: Amounts): void {
    const { slowdown } = this.state;
    if (slowdown) slowdown.ended = (slowdown.ended ?? 0) + (actual.requests ?? 0);
    const flight = this.state.flights[id];
    if (flight && !flight.landed) {
      this.markArrived(flight, this.replyTime, actual);
    } else {
      for (const [unit, amount] of Object.entries(actual)) {
        this.spend(unit, amount - (reserved[unit] ?? 0), this.replyTime);
      }
      if (flight) this.refundUnused(flight, actual);
    }
    this.remove(id);
  }

  /** The call may still be on its way, so it stays in flight. */
  abandon(id: string, keepSlot: boolean): void {
    const flight = this.state.flights[id];
    if (!flight || keepSlot) return;
    if (flight.landed || this.meters().length === 0) this.remove(id);
    else this.put(id, { ...flight, slotUntil: 0 });
  }

  /** Also restores the slot of a running call that the store has lost. */
  renew(id: string, { holdMs, leaseMs }: Timing): void {
    const { now } = this;
    const forgotten = { cost: {}, landed: true, landsAt: 0, slotUntil: now + holdMs, deadline: 0 };
    const flight = this.state.flights[id] ?? forgotten;
    this.put(id, { ...flight, slotUntil: Math.max(flight.slotUntil, now + leaseMs) });
  }

  /** Sets when the state expires. */
  close(): void {
    const { state } = this;
    let lastArrival = this.now;
    let expiresAt = Math.max(state.blockedUntil, state.slowdown ? recoveredAt(state.slowdown) : 0);
    for (const flight of Object.values(state.flights)) {
      if (!flight.landed) lastArrival = Math.max(lastArrival, flight.landsAt);
      expiresAt = Math.max(expiresAt, flight.slotUntil, flight.deadline);
    }
    for (const meter of this.meters()) {
      expiresAt = Math.max(expiresAt, emptyAt(meter, this.pending(meter.unit), lastArrival));
    }
    state.expiresAt = Math.max(expiresAt, state.claim?.expiresAt ?? 0);
  }

  /** The clock is read in whole milliseconds, and a reply may have come late in this one. */
  private get replyTime(): number {
    return this.now + 1;
  }

  private meters(): Meter[] {
    return Object.values(this.state.meters);
  }

  private markArrived(flight: Flight, time: number, cost: Amounts): void {
    this.count(flight, -1);
    flight.landed = true;
    flight.landsAt = time;
    this.count(flight, 1);
    for (const [unit, amount] of Object.entries(cost)) this.spend(unit, amount, time);
  }

  private refundUnused(flight: Flight, actual: Amounts): void {
    for (const meter of this.meters()) {
      const unused = (flight.cost[meter.unit] ?? 0) - (actual[meter.unit] ?? 0);
      if (unused > 0) refund(meter, flight.landsAt, unused, this.now);
    }
  }

  private put(id: string, flight: Flight): void {
    this.remove(id);
    this.state.flights[id] = flight;
    this.count(flight, 1);
  }

  private remove(id: string): void {
    const flight = this.state.flights[id];
    if (!flight) return;
    this.count(flight, -1);
    delete this.state.flights[id];
  }

  private count(flight: Flight, sign: 1 | -1): void {
    this.flightCount += sign;
    if (flight.slotUntil > this.now) this.running += sign;
    if (flight.landed) return;
    for (const [unit, amount] of Object.entries(flight.cost)) {
      this.inFlight.set(unit, this.pending(unit) + sign * amount);
    }
  }
}
