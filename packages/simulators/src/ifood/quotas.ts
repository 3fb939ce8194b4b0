import { RollingCount } from '../rolling-count.js';
import { refusal, type Answer } from './answers.js';
import type { Options } from './options.js';

export const AUTHENTICATION = ['token', 'userCode'];

/** iFood's own count of one application's calls. */
export class Quotas {
  refused = 0;
  mostAtOnce = 0;
  private atOnce = 0;
  private readonly counts = new Map<string, RollingCount>();

  constructor(private readonly options: Options) {}

  /** Answers the call with `serve`, unless it is over a limit. */
  async count(endpoint: string, serve: () => Promise<Answer>): Promise<Answer> {
    const { windowMs, dataCalls, tokenCalls, callsAtOnce, ...switches } = this.options;
    const isData = !AUTHENTICATION.includes(endpoint);
    const key = isData && !switches.countsEachEndpoint ? 'data' : endpoint;
    const limit = isData ? dataCalls : tokenCalls;
    const count = this.counts.get(key) ?? new RollingCount(limit, windowMs);
    this.counts.set(key, count);

    const now = performance.now();
    const isRefused = (isData && this.atOnce >= callsAtOnce) || count.secondsToWait(now) > 0;
    const { remaining, seconds } = count.state(now);
    const headers = {
      ...(switches.sendsLimitHeaders && {
        'x-ratelimit-limit': limit,
        'x-ratelimit-remaining': remaining,
        'x-ratelimit-reset': seconds,
      }),
      ...(isRefused && switches.sendsRetryAfter && { 'retry-after': seconds }),
    };
    if (isRefused) {
      this.refused += 1;
      return { ...refusal(429, 'TooManyRequests', 'Too many requests'), headers };
    }
    this.atOnce += Number(isData);
    this.mostAtOnce = Math.max(this.mostAtOnce, this.atOnce);
    return { ...(await serve().finally(() => (this.atOnce -= Number(isData)))), headers };
  }
}
