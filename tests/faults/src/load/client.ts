import { pause } from '../clock.js';
import type { Attempt, Call } from '../history.js';
import type { Exchange, Ingress, Request } from '../rig/ingress.js';
import { ADMIN_TOKEN } from '../rig/replica.js';
import type { Service } from '../schedule.js';

const RETRY_MS = 1000;

/** Anything but silence, a server's error, or a request to slow down. */
export const isAnswered = ({ status }: Attempt): boolean =>
  status !== null && status < 500 && status !== 429;

/** Sends each request until it is answered, and records every attempt. */
export class Client {
  readonly calls: Call[] = [];
  private readonly givingUp = new AbortController();

  constructor(private readonly ingress: Ingress) {}

  get hasGivenUp(): boolean {
    return this.givingUp.signal.aborted;
  }

  giveUp(): void {
    this.givingUp.abort();
  }

  sendOnce(request: Request, only?: string): Promise<Exchange> {
    return this.ingress.send(request, only);
  }

  async sendUntilAnswered(
    request: Request,
    record: (it: Exchange) => void,
    only?: string,
  ): Promise<Exchange> {
    for (;;) {
      const exchange = await this.ingress.send(request, only);
      record(exchange);
      if (isAnswered(exchange) || this.hasGivenUp) return exchange;
      await pause(RETRY_MS);
    }
  }

  /** As the admin. Resolves to undefined unless it succeeded. */
  async call<Reply>(
    service: Service,
    path: string,
    body?: unknown,
    method: Request['method'] = body === undefined ? 'GET' : 'POST',
  ): Promise<Reply | undefined> {
    const last = await this.sendUntilAnswered(
      { service, method, path, token: ADMIN_TOKEN, body },
      (it) => {
        const { body: _, ...attempt } = it;
        this.calls.push({ ...attempt, request: `${method} ${path}` });
      },
    );
    return last.status !== null && last.status < 300 ? (last.body as Reply) : undefined;
  }

  /** Like `call`, but the run fails unless it succeeds. */
  async create<Reply>(path: string, body: unknown, service: Service = 'checkin'): Promise<Reply> {
    const reply = await this.call<Reply>(service, path, body);
    if (!reply) throw new Error(`POST ${path} failed: ${JSON.stringify(this.calls.at(-1))}`);
    return reply;
  }

  issue(grant: object): Promise<{ id: string; token: string }> {
    return this.create('/tokens', { name: 'faults', ...grant });
  }
}
