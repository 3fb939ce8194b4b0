import type { HttpRequest } from './client-address.js';
import { createGate, type HttpReply } from './gate.js';
import type { RateLimitOptions } from './options.js';

export interface ExpressResponse extends HttpReply {
  status(code: number): { json(body: unknown): unknown };
}

/** Middleware for Express 4 and 5, for a whole application or for one route. */
export function expressRateLimit<Request extends HttpRequest = HttpRequest>(
  options: RateLimitOptions<Request>,
): (request: Request, response: ExpressResponse, next: (error?: unknown) => void) => void {
  const gate = createGate(options);
  return (request, response, next) => {
    gate(request, response)
      .then((refusal) => (refusal ? response.status(refusal.statusCode).json(refusal) : next()))
      .catch(next);
  };
}
