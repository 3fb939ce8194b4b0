import type { HttpRequest } from './client-address.js';
import { createGate, type HttpReply } from './gate.js';
import type { RateLimitOptions } from './options.js';

export interface FastifyReply extends HttpReply {
  statusCode: number;
  send(...body: unknown[]): unknown;
}

/** A hook for `onRequest`, or for `preHandler` if its key needs a signed-in user. */
export function fastifyRateLimit<Request extends HttpRequest = HttpRequest>(
  options: RateLimitOptions<Request>,
): (request: NoInfer<Request>, reply: FastifyReply, done: (error?: Error) => void) => void {
  const gate = createGate(options);
  return (request, reply, done) => {
    gate(request, reply)
      .then((refusal) => {
        if (!refusal) return done();
        reply.statusCode = refusal.statusCode;
        reply.send(refusal);
      })
      .catch(done);
  };
}
