import {
  fail,
  message,
  type Charge,
  type ProviderClient,
  type Reply,
  type Request,
  type Settlement,
} from '@catraca/connector-kit';
import type { Problem } from '@catraca/platform';
import type { ChargedClient } from '../calls/charged-client.js';
import type { Agents } from '../calls/send-request.js';
import { Exchange } from './exchange.js';
import type { LiveCall } from './live-call.js';
import type { Upstream } from './upstreams.js';

/** A refused login, then a refused grant, then the answer. */
const MAX_SENDS = 3;

export interface Answer {
  exchange: Exchange;
  reply: Reply;
  /** What was set aside for it. */
  cost: Charge['cost'];
}

/**
 * What a connector's `forward` sends with. The caller's request is streamed, and is sent again only if
 * it is a read whose credential was refused. Any other request, such as a login, goes as a job's does.
 */
export class LiveClient implements ProviderClient {
  answer: Answer | undefined;
  /** Set if the request may have left, and no reply came. */
  failure: Problem | undefined;
  private sends = 0;

  constructor(
    private readonly client: ChargedClient,
    private readonly agents: Agents,
    private readonly upstream: Upstream,
    private readonly live: LiveCall,
    private readonly isRead: boolean,
  ) {}

  /** Whether sending the request, perhaps once more, can do no harm. */
  get maySend(): boolean {
    if (this.failure) return false;
    if (!this.answer) return true;
    const wasRefused = [401, 403].includes(this.answer.reply.status);
    return wasRefused && this.isRead && !this.live.body.upload && this.sends < MAX_SENDS;
  }

  call<Result extends Settlement>(
    charge: Charge,
    send: (deadline: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    return this.client.call(charge, send);
  }

  async request(request: Request): Promise<Reply> {
    if (!request.isLive) return this.client.request(request);
    if (this.failure) throw this.failure;
    if (this.answer && !this.maySend) return this.answer.reply;
    const { origin } = new URL(request.url);
    if (origin !== this.upstream.origin) {
      const text = `${origin} is not an origin of this connection, so credentials may not go there`;
      throw fail(message('origin_not_allowed', text, { origin }));
    }
    this.answer?.exchange.cut();
    this.answer = undefined;
    this.client.noteCredentials(request);
    this.answer = await this.send(request);
    return this.answer.reply;
  }

  private async send(request: Request): Promise<Answer> {
    const { budget, call } = this.upstream.setup;
    // A block goes on the provider's own budget, where a person can lift it, and not on a share of it.
    const { key } = request.budget ? budget.side(request.budget) : budget.shared;
    let exchange: Exchange | undefined;
    try {
      const answer = await this.client.call(request, async (slot) => {
        const opened = (exchange = this.live.begin(new Exchange(call.timeoutMs)));
        this.sends += 1;
        slot.addEventListener('abort', () => {
          // The exchange has a deadline of its own, which moves on with its bytes.
          if ((slot.reason as Error).name !== 'TimeoutError') opened.cut(slot.reason as Error);
        });
        const reply = await opened
          .send(this.agents.forStreams(request.tls), request, this.live.body.upload)
          .catch((error: unknown) => {
            this.failure = opened.explain(error);
            throw error;
          });
        return { exchange: opened, reply, status: reply.status, headers: reply.headers, key };
      });
      await answer.exchange.open(answer.reply, request.method);
      return { exchange: answer.exchange, reply: answer.reply, cost: request.cost };
    } catch (error) {
      if (!exchange) throw error;
      throw (this.failure ??= exchange.explain(error));
    }
  }
}
