import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { now, pause } from '../clock.js';
import type { Arrival } from '../history.js';
import { Random } from '../random.js';
import { THROTTLED } from './quotas.js';

/** Gives the body of the reply to a call for one account. */
export type Source = (account: string, query: URLSearchParams) => object;
type Verdict = Pick<Arrival, 'status' | 'blockMs'>;

const SHARE_OF_ERRORS = 0.03;
/** The answers to the throttled credential, in turn. A block is shorter than a call's deadline. */
const THROTTLING: Verdict[] = Array.from({ length: 12 }, (_, turn) =>
  turn === 2 ? { status: 429, blockMs: 2000 } : { status: turn === 6 ? 429 : 200 },
);
const LONGEST_WAIT_FOR_A_CALL_MS = 2000;

/** An API at `/{connection}/{account}`. It notes every arrival, and refuses none for passing a quota. */
export class Provider {
  readonly arrivals: Arrival[] = [];
  readonly sources = new Map<string, Source>();
  private readonly random: Random;
  private readonly callers = new EventEmitter();
  private throttledCalls = 0;
  private readonly server = createServer(
    (request, response) => void this.answer(request, response),
  );

  constructor(seed: number) {
    this.random = new Random(seed, 'provider');
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  async listen(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  /** Resolves while a call from the replica awaits its reply, or after a while with none. */
  async nextCall(replica: string): Promise<void> {
    const signal = AbortSignal.timeout(LONGEST_WAIT_FOR_A_CALL_MS);
    await once(this.callers, replica, { signal }).catch(() => undefined);
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  private verdictFor(credential: string): Verdict {
    if (credential === THROTTLED.credential)
      return THROTTLING[this.throttledCalls++ % THROTTLING.length] as Verdict;
    return { status: this.random.chance(SHARE_OF_ERRORS) ? 500 : 200 };
  }

  private async answer(
    { url = '', headers }: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const arrivedAt = now();
    const { pathname: path, searchParams } = new URL(url, 'http://127.0.0.1');
    const [, connection = '', account = ''] = path.split('/');
    const credential = String(headers.authorization).replace('Bearer ', '');
    const replica = String(headers['x-replica']);
    this.callers.emit(replica);
    await pause(this.random.between(5, 250));

    const { status, blockMs } = this.verdictFor(credential);
    const times = { begunAt: Number(headers['x-begun-at']), arrivedAt, answeredAt: now() };
    this.arrivals.push({ credential, replica, path, status, blockMs, ...times });
    const body = status === 200 && this.sources.get(connection)?.(account, searchParams);
    response
      .writeHead(status, {
        'content-type': 'application/json',
        ...(blockMs && { 'retry-after': String(blockMs / 1000) }),
      })
      .end(JSON.stringify({ path, ...body }));
  }
}
