import { once } from 'node:events';
import { Agent, request, type IncomingMessage, type RequestOptions } from 'node:http';
import { text } from 'node:stream/consumers';
import { now, pause } from '../clock.js';
import type { Attempt } from '../history.js';
import type { Service } from '../schedule.js';
import type { Replica } from './replica.js';

const PROBE_INTERVAL_MS = 1000;
const PROBE_TIMEOUT_MS = 2000;
const FAILED_PROBES_TO_LEAVE = 2;
/** Longer than the product takes to answer `lock_timeout`. */
const REQUEST_TIMEOUT_MS = 10_000;

export interface Request {
  service: Service;
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  path: string;
  token: string;
  headers?: Record<string, string>;
  body?: unknown;
}

export type Exchange = Attempt & { body?: unknown };

async function exchange(
  replica: Replica,
  options: RequestOptions,
  body?: string,
): Promise<Exchange> {
  const sent = { replica: replica.name, sentAt: now() };
  try {
    const outgoing = request({ ...options, host: '127.0.0.1', port: replica.port }).end(body);
    outgoing.on('error', () => undefined);
    const [response] = (await once(outgoing, 'response')) as [IncomingMessage];
    const reply = JSON.parse((await text(response)) || '{}') as { reason?: string };
    const status = response.statusCode ?? null;
    return { ...sent, endedAt: now(), status, reason: reply.reason, body: reply };
  } catch (error) {
    const { code, name } = error as NodeJS.ErrnoException;
    return { ...sent, endedAt: now(), status: null, reason: code ?? name };
  }
}

function probe(replica: Replica, path: string): Promise<Exchange> {
  return exchange(replica, { path, agent: false, signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) });
}

/** Takes turns among a service's ready replicas, on kept-alive connections. It never retries. */
export class Ingress {
  private readonly agent = new Agent({ keepAlive: true, timeout: 30_000 });
  private readonly ready = new Set<Replica>();
  private readonly withdrawn = new Set<Replica>();
  private readonly turns = new Map<Service, number>();
  private readonly onNextRequest = new Map<Replica, () => void>();
  private readonly closing = new AbortController();

  constructor(private readonly replicas: Replica[]) {
    for (const replica of replicas) void this.watch(replica);
  }

  /** Sends to `only`, if it is given, when that replica is ready. */
  send({ service, method, path, token, headers, body }: Request, only?: string): Promise<Exchange> {
    const candidates = this.replicas.filter(
      (it) => it.serves(service) && (only ?? it.name) === it.name && this.isServing(it),
    );
    const turn = (this.turns.get(service) ?? 0) + 1;
    this.turns.set(service, turn);
    const replica = candidates[turn % candidates.length];
    if (!replica) {
      const at = now();
      return Promise.resolve({
        replica: null,
        sentAt: at,
        endedAt: at,
        status: null,
        reason: 'none ready',
      });
    }

    this.onNextRequest.get(replica)?.();
    const options = {
      method,
      path: `/api/v1${path}`,
      headers: {
        authorization: `Bearer ${token}`,
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      agent: this.agent,
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    };
    return exchange(replica, options, JSON.stringify(body));
  }

  isServing(replica: Replica): boolean {
    return this.ready.has(replica) && !this.withdrawn.has(replica);
  }

  /** Resolves as the next request is sent to the replica, or after a second with none. */
  nextRequest(replica: Replica): Promise<void> {
    return Promise.race([
      new Promise<void>((resolve) => this.onNextRequest.set(replica, resolve)),
      pause(PROBE_INTERVAL_MS),
    ]);
  }

  /** As when a pod is deleted. It picks a moment at which the replica has a request to finish. */
  async withdraw(replica: Replica): Promise<void> {
    await this.nextRequest(replica);
    this.withdrawn.add(replica);
    // In place of a preStop delay: once this is answered, every earlier connection was accepted.
    await probe(replica, '/health/live');
  }

  async admit(replica: Replica): Promise<void> {
    while ((await probe(replica, '/health/ready')).status !== 200) await pause(100);
    this.ready.add(replica);
    this.withdrawn.delete(replica);
  }

  close(): void {
    this.closing.abort();
    this.agent.destroy();
  }

  private async watch(replica: Replica): Promise<void> {
    const { signal } = this.closing;
    for (let failures = 0; !signal.aborted; await pause(PROBE_INTERVAL_MS, signal)) {
      const { status } = await probe(replica, '/health/ready');
      failures = status === 200 || this.withdrawn.has(replica) ? 0 : failures + 1;
      if (status === 200) this.ready.add(replica);
      if (failures >= FAILED_PROBES_TO_LEAVE) this.ready.delete(replica);
    }
  }
}
