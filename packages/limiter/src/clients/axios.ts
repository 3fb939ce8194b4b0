import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { invalidOption } from '../errors.js';
import type { Limiter } from '../outbound/limiter.js';
import type { Limits } from '../rules/schema.js';
import { limitedCall, type ClientOptions, type Download } from './limited-call.js';

/** The part of a request's config that the adapter uses. */
export interface AxiosConfig {
  signal?: unknown;
  timeout?: number | undefined;
}

/** The default export of axios 1.5 or later, which the limiter does not depend on. */
export interface AxiosModule<Config, Reply> {
  defaults: { adapter?: unknown };
  getAdapter(adapters: never): (config: Config) => Promise<Reply>;
}

/** Lets a request's own `timeout` fire first, with the error that its caller expects. */
const TIMEOUT_GRACE_MS = 1_000;

function watchBody<Reply extends { data: unknown }>(reply: Reply): Download<Reply> | undefined {
  return reply.data instanceof Readable ? { reply, ended: finished(reply.data) } : undefined;
}

/** An `adapter` for axios whose calls wait for their turn, and whose replies the limiter obeys. */
export function limitAxios<Config extends AxiosConfig, Reply extends { data: unknown }>(
  axios: AxiosModule<Config, Reply>,
  limiter: Limiter,
  limits: Limits | ((config: Config) => Limits),
  options: ClientOptions = {},
): (config: Config) => Promise<Reply> {
  if (typeof axios.getAdapter !== 'function') {
    throw invalidOption('axios', 'Expected axios itself, 1.5 or later, and not an instance of it');
  }
  const adapter = axios.getAdapter(axios.defaults.adapter as never);

  return async (config) => {
    const { signal, timeout } = config;
    const ownTimeoutMs = timeout ? Math.ceil(Number(timeout)) + TIMEOUT_GRACE_MS : 0;
    const timeoutMs = options.timeoutMs ?? Math.max(limiter.timeoutMs, ownTimeoutMs);
    const own = typeof limits === 'function' ? limits(config) : limits;
    const send = (either: AbortSignal): Promise<Reply> => {
      config.signal = either;
      // Retry libraries send the same config again, which must not keep this permit's signal.
      return adapter(config).finally(() => (config.signal = signal));
    };
    const call = { signal: (signal ?? undefined) as AbortSignal | undefined, send, watchBody };
    return limitedCall<Reply>(limiter, own, { ...options, timeoutMs }, call);
  };
}
