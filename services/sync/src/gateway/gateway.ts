import { allowSlowBody, busy, callerOf, clock, pause, Problem } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import { Clients } from '../calls/clients.js';
import { UsageRecorder } from '../calls/usage/usage-recorder.js';
import { Contexts } from '../hosting/contexts.js';
import { Attempt } from './attempt.js';
import { LiveCall } from './live-call.js';
import { OpenCalls } from './open-calls.js';
import { delayOf, refusalOf, tooLongAWait, type Delay } from './refusals.js';
import { readBody } from './request/body.js';
import { checkCall, type CheckedCall } from './request/check-call.js';
import { patienceMs } from './request/headers.js';
import { Upstreams } from './upstreams.js';

/** A delay that is over already, as when another replica has just logged in, costs no patience. */
const MAX_OVERDUE_ATTEMPTS = 3;
const SHORTEST_DELAY_MS = 5;
/** Callers that try again and again must not get the provider to lock a credential that it refuses. */
const BELIEVE_REFUSED_LOGIN_MS = 30_000;

const REFUSED = { calls: 0, throttles: 0, refusals: 1, units: {} };

/**
 * A live call's way: it is checked, its body is read if it must be held, and the connector's `forward`
 * adds the credential. It then waits for a permit, and both bodies are streamed.
 */
@Injectable()
export class Gateway {
  private readonly refusedLogins = new LRUCache<string, Problem>({
    max: 1000,
    ttl: BELIEVE_REFUSED_LOGIN_MS,
  });

  constructor(
    private readonly upstreams: Upstreams,
    private readonly openCalls: OpenCalls,
    private readonly clients: Clients,
    private readonly contexts: Contexts,
    private readonly usage: UsageRecorder,
  ) {}

  async serve(reply: FastifyReply): Promise<void> {
    const { request } = reply;
    const caller = callerOf(request);
    const patience = patienceMs(request.headers);
    const upstream = await this.upstreams.find((request.params as { name: string }).name);
    const checked = checkCall(request, caller, upstream);

    const call = new LiveCall(caller, upstream, reply.raw);
    this.openCalls.open(call);
    const { socket } = request.raw;
    // A connection that is kept alive past its reply would hold up a stop.
    reply.raw.once('finish', () => this.openCalls.isStopping && socket.end());
    let restoreDeadline;
    try {
      const isNeededWhole = checked.isRead || upstream.gateway.holdsBodies === true;
      call.body = await readBody(request.raw, isNeededWhole, {
        hold: (bytes) => this.openCalls.hold(call, bytes),
        holdIfSpare: (bytes) => this.openCalls.holdIfSpare(call, bytes),
      });
      if (call.body.upload) restoreDeadline = allowSlowBody(request.raw);
      call.waitsUntil = clock.now() + patience;
      await this.sendInTime(call, checked, reply);
    } catch (error) {
      if (call.ending !== 'hung-up') throw error;
    } finally {
      restoreDeadline?.();
      call.body.upload?.discard();
      this.openCalls.close(call);
    }
  }

  private async sendInTime(call: LiveCall, first: CheckedCall, reply: FastifyReply): Promise<void> {
    for (let checked = first, overdue = 0; !call.ending;) {
      const delay = await this.attempt(call, checked, reply);
      if (!delay) return;
      const { setup } = call.upstream;
      if (call.isOverdue) overdue += 1;
      if (delay.until > Math.max(call.waitsUntil, clock.now()) || overdue > MAX_OVERDUE_ATTEMPTS) {
        this.usage.add(setup, call.caller, REFUSED);
        throw tooLongAWait(delay);
      }
      await pause(Math.max(SHORTEST_DELAY_MS, delay.until - clock.now()), call.stop);
      if (call.ending) break;
      call.waitAgain(await this.upstreams.find(setup.connection.name));
      checked = checkCall(reply.request, call.caller, call.upstream);
    }
    throw busy('overloaded');
  }

  /** Returns nothing once the caller has been answered. */
  private async attempt(
    call: LiveCall,
    checked: CheckedCall,
    reply: FastifyReply,
  ): Promise<Delay | undefined> {
    const { setup, edition } = call.upstream;
    const refusedLogin = this.refusedLogins.get(edition);
    if (refusedLogin) throw refusedLogin;
    const attempt = new Attempt(this.clients, this.contexts, call, checked);
    try {
      await attempt.run(reply);
      return undefined;
    } catch (error) {
      const delay = reply.sent ? undefined : delayOf(error);
      if (delay) return delay;
      const refusal = refusalOf(error, attempt.secrets);
      const isBadLogin = refusal instanceof Problem && refusal.reason === 'bad_credentials';
      if (isBadLogin) this.refusedLogins.set(edition, refusal);
      throw refusal;
    } finally {
      const { spent } = attempt;
      if (spent.calls > 0) this.usage.add(setup, call.caller, spent);
    }
  }
}
