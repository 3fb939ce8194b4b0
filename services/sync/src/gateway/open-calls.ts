import { Background, busy, groupBy, message, MIB, Platform, Problem } from '@catraca/platform';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Gauge } from 'prom-client';
import type { LiveCall } from './live-call.js';
import { Upstreams } from './upstreams.js';

/** Each of these is for one process. Together with its tasks, all its calls fit the limiter's queue. */
const MAX_CALLS = 5000;
const MAX_CALLS_PER_TOKEN = 1000;
const MAX_HELD_BYTES = 128 * MIB;

const EDITS_INTERVAL_MS = 500;
/** When the server stops. Both end inside the 30 s that Compose and Kubernetes give it. */
const WAITING_GRACE_MS = 2000;
const STREAMING_GRACE_MS = 25_000;

/** The calls that this process has taken in and not yet answered whole. */
@Injectable()
export class OpenCalls implements OnModuleDestroy {
  isStopping = false;
  private takesCalls = true;
  private readonly calls = new Set<LiveCall>();
  private readonly countsByToken = new Map<string, number>();
  private heldBytes = 0;

  constructor(
    platform: Platform,
    background: Background,
    private readonly upstreams: Upstreams,
  ) {
    background.repeat('sync:gateway-edits', EDITS_INTERVAL_MS, () => this.heedEdits());
    const gauge: Gauge = new Gauge({
      name: 'gateway_waiting_calls',
      help: "Other programs' calls that wait here for a permit or a login.",
      registers: [platform.metrics],
      collect: () => gauge.set(this.waiting().length),
    });
  }

  onModuleDestroy(): void {
    this.isStopping = true;
    setTimeout(() => {
      this.takesCalls = false;
      for (const call of this.calls) call.endWait('stopping');
    }, WAITING_GRACE_MS).unref();
    setTimeout(() => this.calls.forEach((call) => call.cut()), STREAMING_GRACE_MS).unref();
  }

  /** Throws if there is no room. Otherwise the call must be closed. */
  open(call: LiveCall): void {
    const count = this.countsByToken.get(call.caller.id) ?? 0;
    if (count >= MAX_CALLS_PER_TOKEN) {
      const most = MAX_CALLS_PER_TOKEN;
      const text = `This token has ${most} calls waiting or under way already.`;
      const said = message('gateway_too_many_calls', text, { most });
      throw new Problem(429, 'too_many_calls', said, { headers: { 'retry-after': '1' } });
    }
    if (this.calls.size >= MAX_CALLS || !this.takesCalls) throw busy('overloaded');
    this.calls.add(call);
    this.countsByToken.set(call.caller.id, count + 1);
  }

  /** Throws if there is no room for that much more of the call's body. */
  hold(call: LiveCall, bytes: number): void {
    if (this.heldBytes + bytes > MAX_HELD_BYTES) throw busy('overloaded');
    this.heldBytes += bytes;
    call.heldBytes += bytes;
  }

  /** For a body that could also wait unread. Half of the room is left to those that must be held. */
  holdIfSpare(call: LiveCall, bytes: number): boolean {
    const isSpare = this.heldBytes + bytes <= MAX_HELD_BYTES / 2;
    if (isSpare) this.hold(call, bytes);
    return isSpare;
  }

  close(call: LiveCall): void {
    const { id } = call.caller;
    const others = (this.countsByToken.get(id) ?? 1) - 1;
    if (others > 0) this.countsByToken.set(id, others);
    else this.countsByToken.delete(id);
    this.calls.delete(call);
    this.heldBytes -= call.heldBytes;
  }

  private waiting(): LiveCall[] {
    return [...this.calls].filter(({ isSent }) => !isSent);
  }

  /** A call that has waited must not go out with secrets or limits that have been replaced since. */
  private async heedEdits(): Promise<void> {
    for (const [name, calls] of groupBy(
      this.waiting(),
      ({ upstream }) => upstream.setup.connection.name,
    )) {
      const current = await this.upstreams.find(name).catch((error: unknown) => {
        if (!(error instanceof Problem)) throw error;
      });
      for (const call of calls) if (call.upstream.edition !== current?.edition) call.endWait();
    }
  }
}
