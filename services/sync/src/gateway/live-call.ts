import type { ServerResponse } from 'node:http';
import { clock, type Credential } from '@catraca/platform';
import type { Exchange } from './exchange.js';
import type { Body } from './request/body.js';
import type { Upstream } from './upstreams.js';

/**
 * How long a reply is still awaited after its caller has hung up. The limiter counts a call that
 * has none until its deadline, which wastes far more of the quota.
 */
const LAST_CHANCE_MS = 1000;

/** One caller's call, from its arrival to the end of its reply. */
export class LiveCall {
  body: Body = {};
  heldBytes = 0;
  /** When its wait for a permit must end, in epoch milliseconds. */
  waitsUntil = 0;
  /** Why it may not be sent any more. */
  ending: 'hung-up' | 'stopping' | undefined;
  private waiting = new AbortController();
  private exchange: Exchange | undefined;

  constructor(
    readonly caller: Credential,
    public upstream: Upstream,
    response: ServerResponse,
  ) {
    if (response.destroyed) this.hangUp();
    response.once('close', () => response.writableEnded || this.hangUp());
  }

  /** Aborts when the present wait should end: for good, or to begin again under new settings. */
  get stop(): AbortSignal {
    return this.waiting.signal;
  }

  get isSent(): boolean {
    return this.exchange !== undefined;
  }

  get isOverdue(): boolean {
    return clock.now() >= this.waitsUntil;
  }

  waitAgain(upstream: Upstream): void {
    this.upstream = upstream;
    if (this.stop.aborted && !this.ending) this.waiting = new AbortController();
  }

  endWait(ending?: LiveCall['ending']): void {
    this.ending ??= ending;
    this.waiting.abort(null);
  }

  begin(exchange: Exchange): Exchange {
    return (this.exchange = exchange);
  }

  cut(): void {
    this.exchange?.cut();
  }

  private hangUp(): void {
    this.endWait('hung-up');
    // Such a provider works on without its caller, so only the end of its reply frees the slot.
    if (!this.exchange || this.upstream.setup.call.holdSlotToDeadline) return;
    if (this.exchange.hasReply) this.cut();
    else setTimeout(() => this.cut(), LAST_CHANCE_MS).unref();
  }
}
