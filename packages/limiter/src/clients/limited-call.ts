import { once } from 'node:events';
import { asReply } from '../feedback/replies.js';
import type { Limiter } from '../outbound/limiter.js';
import type { AcquireOptions } from '../outbound/options.js';
import type { Limits } from '../rules/schema.js';

/** For all the calls of one client. Each call brings its own signal. */
export type ClientOptions = Omit<AcquireOptions, 'signal'>;

export interface Download<Reply> {
  reply: Reply;
  ended: Promise<unknown>;
}

/** One request, as an HTTP client makes it. */
export interface ClientCall<Reply> {
  /** The caller's. It ends the wait for a permit, and then the call. */
  signal: AbortSignal | undefined;
  send(signal: AbortSignal): Promise<Reply>;
  /** Says when the reply's body has all come, or gives nothing if there is none to wait for. */
  watchBody(reply: Reply): Download<Reply> | undefined;
}

const limitsConcurrency = (limits: Limits): boolean =>
  [limits].flat().some(({ rules }) => rules.some(({ kind }) => kind === 'concurrency'));

/** Resolves once the reply begins. A concurrency slot is kept for as long as the provider sends. */
export function limitedCall<Reply>(
  limiter: Limiter,
  limits: Limits,
  options: ClientOptions,
  call: ClientCall<Reply>,
): Promise<Reply> {
  const { signal } = call;
  return new Promise((resolve, reject) => {
    const scheduled = limiter.schedule(
      limits,
      async (permit) => {
        const deadline = permit.signal;
        const either = signal ? AbortSignal.any([signal, deadline]) : deadline;
        const reply = await call.send(either).catch((error: unknown) => {
          // axios calls any abort a cancellation, which would hide that the time was up.
          deadline.throwIfAborted();
          throw error;
        });
        const download = limitsConcurrency(limits) ? call.watchBody(reply) : undefined;
        if (!download) return reply;

        permit.arrived(asReply(reply));
        resolve(download.reply);
        // A body that nobody reads never ends.
        await Promise.race([download.ended, once(deadline, 'abort')]);
        deadline.throwIfAborted();
        void permit.release();
        return download.reply;
      },
      { ...options, signal },
    );
    scheduled.then(resolve, reject);
  });
}
