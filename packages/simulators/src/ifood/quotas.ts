import type { Options } from './options.js';

interface Ruling {
  isRefused: boolean;
  headers: Record<string, number>;
}

const AUTHENTICATION = ['token', 'userCode'];

/** iFood's own count of one application's calls. It shares no code with the limiter that it judges. */
export class Quotas {
  refused = 0;
  mostAtOnce = 0;
  private atOnce = 0;
  private readonly arrivals = new Map<string, number[]>();

  constructor(private readonly options: Options) {}

  /** Answers the call with `serve`, unless it is over a limit. */
  async count<Answer>(
    endpoint: string,
    serve: () => Promise<Answer>,
  ): Promise<{ headers: Ruling['headers']; answer?: Answer }> {
    const isData = !AUTHENTICATION.includes(endpoint);
    const { isRefused, headers } = this.rule(endpoint, isData);
    if (isRefused) {
      this.refused += 1;
      return { headers };
    }
    this.atOnce += Number(isData);
    this.mostAtOnce = Math.max(this.mostAtOnce, this.atOnce);
    return { headers, answer: await serve().finally(() => (this.atOnce -= Number(isData))) };
  }

  private rule(endpoint: string, isData: boolean): Ruling {
    const { windowMs, dataCalls, tokenCalls, callsAtOnce, ...switches } = this.options;
    const now = performance.now();
    const key = isData && !switches.countsEachEndpoint ? 'data' : endpoint;
    const recent = (this.arrivals.get(key) ?? []).filter((time) => time > now - windowMs);
    this.arrivals.set(key, recent);

    const limit = isData ? dataCalls : tokenCalls;
    const isRefused = recent.length >= limit || (isData && this.atOnce >= callsAtOnce);
    if (!isRefused) recent.push(now);
    const seconds = Math.ceil(((recent[0] ?? now) + windowMs - now) / 1000);
    const headers = {
      ...(switches.sendsLimitHeaders && {
        'x-ratelimit-limit': limit,
        'x-ratelimit-remaining': limit - recent.length,
        'x-ratelimit-reset': seconds,
      }),
      ...(isRefused && switches.sendsRetryAfter && { 'retry-after': seconds }),
    };
    return { isRefused, headers };
  }
}
