import { readRateLimitHeaders, type Limiter, type Permit, type Settlement } from '@catraca/limiter';
import { clock } from '@catraca/platform';
import type { LRUCache } from 'lru-cache';
import { fail, type Outcome } from '../connectors/outcome.js';
import type { Charge, ProviderClient, Reply, Request } from '../connectors/provider-client.js';
import { header } from '../connectors/replies.js';
import type { Claim } from './claim.js';
import { neverConnected, sendRequest, unanswered, type Agents } from './send-request.js';
import { takePermit } from './take-permit.js';

const REDIRECTS = [301, 302, 303, 307, 308];
const MAX_REDIRECTS = 5;

export type Hop = Pick<Request, 'method' | 'body'> & { url: URL };

export interface Outside {
  limiter: Limiter;
  agents: Agents;
  /** Where a redirect led, so that a task parked between two hops does not pay for the first again. */
  detours: LRUCache<string, Hop>;
  onPermit(claim: Claim, waitedMs: number): void;
}

/**
 * One task's way out. It keeps the slot of the last call until the task is stored, so a crash repeats
 * no more calls than the limits let be in flight, and a block can start before the slot is free.
 */
export class ChargedClient implements ProviderClient {
  calls = 0;
  /** When the last call was sent. Its reply shows the source as it was then, or later. */
  sentAt: number | undefined;
  /** Credentials as they were sent, such as in Basic's base64, which a provider may quote back. */
  readonly sentSecrets: string[] = [];
  private last: { permit: Permit; settlement: Settlement } | undefined;

  constructor(
    private readonly outside: Outside,
    private readonly claim: Claim,
  ) {}

  async request(request: Request): Promise<Reply> {
    const { detours } = this.outside;
    const { method, headers, body } = request;
    for (const [name, value] of Object.entries(headers ?? {})) {
      if (name.toLowerCase() === 'authorization') this.sentSecrets.push(value.replace(/^\w+ /, ''));
    }
    const call = `${this.claim.task.id} ${request.url.toString()}`;
    let next: Hop = detours.get(call) ?? { url: new URL(request.url), method, body };
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects += 1) {
      this.refuseStrangers(next.url);
      const reply = await this.charged(request, (permit) =>
        sendRequest(this.outside.agents.for(request.tls), { headers, ...next }, permit.signal, () =>
          permit.arrived(),
        ),
      );
      detours.delete(call);
      const location = header(reply, 'location');
      if (!location || !REDIRECTS.includes(reply.status)) return reply;

      const url = URL.parse(location, next.url.href);
      if (url?.origin !== next.url.origin) {
        throw fail(
          `${next.url.pathname} redirects to another origin, where credentials may not go`,
        );
      }
      next =
        reply.status < 307 ? { ...next, url, method: 'GET', body: undefined } : { ...next, url };
      detours.set(call, next);
    }
    detours.delete(call);
    throw fail(`More than ${MAX_REDIRECTS} redirects from ${next.url.pathname}`);
  }

  call<Result extends Settlement>(
    charge: Charge,
    send: (deadline: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    return this.charged(charge, (permit) => send(permit.signal));
  }

  /** Tells the limiter at once of anything that should hold other calls back. */
  async conclude(outcome: Outcome): Promise<void> {
    if (outcome.kind === 'wait' && outcome.scope === 'provider') {
      if (this.last) return this.freeSlot({ blockUntil: outcome.until });
      const { key } = this.claim.job.profile.budget.shared;
      return this.outside.limiter.block(key, outcome.until);
    }
    // Some providers say so with a 403 or in a body.
    if (outcome.kind === 'throttled') return this.freeSlot({ status: 429 });
    const headers = this.last?.settlement.headers;
    const asksToWait = headers !== undefined && readRateLimitHeaders(headers).waitMs !== undefined;
    if (outcome.kind !== 'done' || asksToWait) await this.freeSlot();
  }

  async freeSlot(feedback: Settlement = {}): Promise<void> {
    const { last } = this;
    this.last = undefined;
    await last?.permit.release({ ...last.settlement, ...feedback });
  }

  private async charged<Result extends Settlement>(
    charge: Charge,
    send: (permit: Permit) => Promise<Result>,
  ): Promise<Result> {
    void this.freeSlot();
    const askedAt = performance.now();
    const permit = await takePermit(this.outside.limiter, this.claim, charge);
    this.outside.onPermit(this.claim, performance.now() - askedAt);
    this.calls += 1;
    this.sentAt = clock.now();
    try {
      const result = await send(permit);
      permit.arrived();
      const { status, headers, cost, blockUntil } = result;
      this.last = { permit, settlement: { status, headers, cost, blockUntil } };
      return result;
    } catch (error) {
      const ending = unanswered(error, permit.signal);
      void (neverConnected(error) ? permit.release() : permit.abandon());
      throw ending;
    }
  }

  private refuseStrangers(url: URL): void {
    if (!this.claim.job.profile.origins.includes(url.origin)) {
      throw fail(
        `${url.origin} is not an origin of this connection, so credentials may not go there`,
      );
    }
  }
}
