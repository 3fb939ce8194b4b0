import {
  DEFAULT_ACCOUNT,
  TaskEnd,
  type Context,
  type LiveRequest,
  type Settlement,
} from '@catraca/connector-kit';
import { newId } from '@catraca/platform';
import type { FastifyReply } from 'fastify';
import type { ChargedClient } from '../calls/charged-client.js';
import type { Clients } from '../calls/clients.js';
import type { Spent } from '../calls/usage/usage.entity.js';
import type { Contexts } from '../hosting/contexts.js';
import type { LiveCall } from './live-call.js';
import { LiveClient, type Answer } from './live-client.js';
import { Mask } from './reply/mask.js';
import { passBack } from './reply/pass-back.js';
import { proxyPathOf } from './request/address.js';
import type { CheckedCall } from './request/check-call.js';
import { sharesOf } from './shares.js';

/** The highest. What keeps jobs going is the room that `sharesOf` leaves them. */
const PRIORITY = 100;

/** One run of a connector's `forward`, and the passing back of the reply that it gets. */
export class Attempt {
  private readonly client: ChargedClient;
  private readonly http: LiveClient;
  private readonly context: Context;
  private readonly request: LiveRequest;
  private settlement: Settlement | undefined;

  constructor(
    clients: Clients,
    contexts: Contexts,
    private readonly call: LiveCall,
    { request, isRead }: CheckedCall,
  ) {
    const { upstream, caller, stop, waitsUntil } = call;
    const { setup, gateway, percentKeptForJobs } = upstream;
    this.client = clients.open({
      id: newId(),
      setup,
      account: gateway.account?.(request.url, setup.connection.settings) ?? DEFAULT_ACCOUNT,
      priority: PRIORITY,
      stop,
      live: {
        waitsUntil,
        sharesOf: (limits, cost) => sharesOf(limits, caller, percentKeptForJobs, cost),
      },
    });
    this.http = new LiveClient(this.client, clients.agents, upstream, call, isRead);
    const requester = { requester: caller.id, connections: caller.connections };
    const context: Context = contexts.forAction(setup, this.client, requester);
    this.context = Object.assign(context, { http: this.http });
    this.request = Object.assign(request, { body: call.body.held });
  }

  /** All that a provider may quote back. */
  get secrets(): unknown[] {
    return this.client.secrets;
  }

  get spent(): Spent {
    const { answer } = this.http;
    const { status, blockUntil, cost } = { status: answer?.reply.status, ...this.settlement };
    const amounts = [answer?.cost, cost].flatMap((it) =>
      typeof it === 'object' ? Object.entries(it) : [],
    );
    const { requests, ...units } = Object.fromEntries(amounts);
    const throttles = Number(status === 429 || blockUntil !== undefined);
    return { calls: this.client.calls, throttles, refusals: 0, units };
  }

  /** Throws a `TaskEnd` that asks for a wait only if the request can safely be sent after it. */
  async run(to: FastifyReply): Promise<void> {
    try {
      const answer = await this.forward();
      // Other callers must be held back before this one hears of a block.
      if (answer.exchange.isWhole) await this.settle(answer);
      const { gateway, setup } = this.call.upstream;
      await passBack(answer.exchange, answer.reply, to, {
        mask: this.maskFor(answer),
        proxyPath: proxyPathOf(setup.connection.name),
        secretHeaders: gateway.secretHeaders ?? [],
      });
      if (answer.exchange.isWhole && !this.settlement) void this.settle(answer);
    } finally {
      this.call.cut();
      void this.client.freeSlot();
    }
  }

  private async forward(): Promise<Answer> {
    const { http } = this;
    const { gateway, setup } = this.call.upstream;
    try {
      await gateway.forward(this.context, this.request);
    } catch (error) {
      if (error instanceof TaskEnd) await this.client.conclude(error.outcome);
      if (http.maySend) throw error;
    }
    if (http.failure) throw http.failure;
    if (http.answer) return http.answer;
    throw new Error(`The gateway of ${setup.connector.name} did not send a copy of its request`);
  }

  private settle({ exchange, reply }: Answer): Promise<void> {
    const { gateway, setup } = this.call.upstream;
    const { settings } = setup.connection;
    this.settlement = gateway.settle?.({ ...reply, body: exchange.tail }, settings) ?? {};
    return this.client.freeSlot(this.settlement);
  }

  private maskFor({ reply }: Answer): Mask {
    const { gateway, setup } = this.call.upstream;
    const { secretHeaders = [], plainSecrets = [] } = gateway;
    const { secrets: stored } = setup.unseal();
    return new Mask([
      Object.keys(stored).flatMap((name) => (plainSecrets.includes(name) ? [] : [stored[name]])),
      this.secrets.filter((it) => it !== stored),
      secretHeaders.map((name) => reply.headers[name]),
    ]);
  }
}
