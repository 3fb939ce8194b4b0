import {
  fail,
  header,
  neverConnected,
  type Charge,
  type Login,
  type Outcome,
  type ProviderClient,
  type Reply,
  type Request,
} from '@catraca/connector-kit';
import { readRateLimitHeaders, type Limiter, type Permit, type Settlement } from '@catraca/limiter';
import { clock, message } from '@catraca/platform';
import type { LRUCache } from 'lru-cache';
import type { Histogram } from 'prom-client';
import { sendRequest, unanswered, type Agents } from './send-request.js';
import { takePermit, type CallTerms } from './take-permit.js';

const REDIRECTS = [301, 302, 303, 307, 308];
const MAX_REDIRECTS = 5;

/** Where a request goes next, and how: a redirect may change both. */
export type Target = Pick<Request, 'method' | 'body'> & { url: URL };

/** What all the clients of a process share. */
export interface SharedByClients {
  limiter: Limiter;
  agents: Agents;
  /** Where a redirect led, so that a task that had to wait there does not repeat the first call. */
  redirected: LRUCache<string, Target>;
  waits: Histogram<'connector'>;
}

/**
 * Sends one caller's requests, each under a permit. It keeps the last call's slot until `freeSlot`. A task frees it once stored, so a
 * crash repeats no more calls than the limits let be in flight, and a block can start before it is free.
 */
export class ChargedClient implements ProviderClient {
  calls = 0;
  /** When the last call was sent. Its reply shows the source as it was then, or later. */
  sentAt: number | undefined;
  /** What a provider may quote back, and must not be shown: logins, and credentials as they were sent. */
  readonly secrets: unknown[] = [];
  private last: { permit: Permit; settlement: Settlement } | undefined;

  constructor(
    private readonly shared: SharedByClients,
    private readonly terms: CallTerms,
  ) {}

  async request(request: Request): Promise<Reply> {
    const { redirected } = this.shared;
    const { method, headers, body } = request;
    this.noteCredentials(request);
    const call = `${this.terms.id} ${request.url.toString()}`;
    let next: Target = redirected.get(call) ?? { url: new URL(request.url), method, body };
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects += 1) {
      this.refuseOtherOrigins(next.url);
      const reply = await this.charged(request, (permit) =>
        sendRequest(this.shared.agents.for(request.tls), { headers, ...next }, permit.signal, () =>
          permit.arrived(),
        ),
      );
      redirected.delete(call);
      const location = header(reply, 'location');
      if (!location || !REDIRECTS.includes(reply.status)) return reply;

      const url = URL.parse(location, next.url.href);
      if (url?.origin !== next.url.origin) {
        const path = next.url.pathname;
        const text = `${path} redirects to another origin, where credentials may not go`;
        throw fail(message('redirect_to_other_origin', text, { path }));
      }
      next =
        reply.status < 307 ? { ...next, url, method: 'GET', body: undefined } : { ...next, url };
      redirected.set(call, next);
    }
    redirected.delete(call);
    const params = { most: MAX_REDIRECTS, path: next.url.pathname };
    const text = `More than ${params.most} redirects from ${params.path}`;
    throw fail(message('too_many_redirects', text, params));
  }

  call<Result extends Settlement>(
    charge: Charge,
    send: (deadline: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    return this.charged(charge, (permit) => send(permit.signal));
  }

  /** Adds to `secrets` a credential as it is sent, which may be spelt like none that is stored. */
  noteCredentials({ headers }: Request): void {
    for (const [name, value] of Object.entries(headers ?? {})) {
      if (name.toLowerCase() === 'authorization') this.secrets.push(value.replace(/^\w+ /, ''));
    }
  }

  /** Adapts `login` to this client, whose slot the login's own call may need. */
  withLogin(login: Login): Login {
    return async (recipe, options) => {
      void this.freeSlot();
      const value = await login(recipe, options);
      this.secrets.push(value);
      return value;
    };
  }

  /** Tells the limiter at once of anything that should hold other calls back. */
  async conclude(outcome: Outcome): Promise<void> {
    if (outcome.kind === 'wait' && outcome.scope === 'provider') {
      if (this.last) return this.freeSlot({ blockUntil: outcome.until });
      const { key } = this.terms.setup.budget.shared;
      return this.shared.limiter.block(key, outcome.until);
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
    await last?.permit.release(Object.assign(last.settlement, feedback));
  }

  private async charged<Result extends Settlement>(
    charge: Charge,
    send: (permit: Permit) => Promise<Result>,
  ): Promise<Result> {
    void this.freeSlot();
    const askedAt = performance.now();
    const permit = await takePermit(this.shared.limiter, this.terms, charge);
    const connector = this.terms.setup.connector.name;
    this.shared.waits.observe({ connector }, (performance.now() - askedAt) / 1000);
    this.calls += 1;
    this.sentAt = clock.now();
    try {
      const result = await send(permit);
      const { status, cost, blockUntil, key } = result;
      // A streamed reply may take long, so a pause that its head asks for starts now.
      permit.arrived(charge.isLive && { headers: result.headers, key });
      const headers = charge.isLive ? undefined : result.headers;
      // A call that ran beside this one may have ended meanwhile.
      void this.freeSlot();
      this.last = { permit, settlement: { status, headers, cost, blockUntil, key } };
      return result;
    } catch (error) {
      const ending = unanswered(error, permit.signal);
      void (neverConnected(error) ? permit.release() : permit.abandon());
      throw ending;
    }
  }

  private refuseOtherOrigins({ origin }: URL): void {
    const { setup } = this.terms;
    if (setup.origins.includes(origin)) return;
    const secretUrls = setup.connector.secretUrls?.(setup.unseal().secrets);
    if (secretUrls?.some((it) => it && new URL(it).origin === origin)) return;
    const text = `${origin} is not an origin of this connection, so credentials may not go there`;
    throw fail(message('origin_not_allowed', text, { origin }));
  }
}
