import type { FastifyReply } from 'fastify';
import { RollingCount } from '../rolling-count.js';
import type { SiegOptions } from './options.js';
import { Refusal } from './vault.js';

/** It has every character that URL encoding can get wrong. */
export const API_KEY = 'dummy+sieg/key==';
export const CLIENT = { clientId: 'dummy-client', secretKey: 'dummy-secret-key' };

export type Route = keyof SiegGate['calls'];

/** SIEG's count of the calls made with the one API key. */
export class SiegGate {
  readonly calls = { login: 0, report: 0, count: 0, page: 0, document: 0, events: 0 };
  readonly tokens = new Set<string>();
  /** Runs before each admitted call is answered. */
  beforeReply: ((route: Route) => unknown) | undefined;
  private readonly all: RollingCount;
  private readonly ofV1: Partial<Record<Route, RollingCount>>;

  constructor(private readonly options: SiegOptions) {
    const { windowMs, callsPerWindow, pagesPerWindow, countsPerWindow } = options;
    this.all = new RollingCount(callsPerWindow, windowMs);
    this.ofV1 = {
      page: new RollingCount(pagesPerWindow, windowMs),
      count: new RollingCount(countsPerWindow, windowMs),
    };
  }

  get refused(): number {
    return [this.all, ...Object.values(this.ofV1)].reduce((sum, it) => sum + it.refused, 0);
  }

  async admit(api: SiegOptions['api'], route: Route, reply: FastifyReply): Promise<void> {
    const own = api === 'v1' ? this.ofV1[route] : undefined;
    const seconds = this.all.secondsToWait() || (own?.secondsToWait() ?? 0);
    if (seconds > 0) {
      if (this.options.retryAfter) reply.header('retry-after', seconds);
      throw new Refusal(429, 'Limite de requisições excedido');
    }
    this.calls[route] += 1;
    await this.beforeReply?.(route);
  }
}
