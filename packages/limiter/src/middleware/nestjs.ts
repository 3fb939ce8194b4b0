// `@catraca/limiter/nestjs`. It stands apart so that the rest of the package loads without NestJS.
import { HttpException, SetMetadata } from '@nestjs/common';
import type { CanActivate, CustomDecorator, ExecutionContext } from '@nestjs/common';
import type { HttpRequest } from './client-address.js';
import { createGate, type Gate, type HttpReply } from './gate.js';
import type { RateLimitOptions } from './options.js';

const SKIP = 'catraca:skip-rate-limit';

/** Exempts a route, or all of a controller's, from every `RateLimitGuard`. */
export function SkipRateLimit(): CustomDecorator {
  return SetMetadata(SKIP, true);
}

/** Limits HTTP routes, on Express or Fastify. Give an instance to `useGlobalGuards` or `@UseGuards`. */
export class RateLimitGuard<Request extends HttpRequest = HttpRequest> implements CanActivate {
  private readonly gate: Gate<Request>;

  constructor(options: RateLimitOptions<Request>) {
    this.gate = createGate(options);
  }

  async canActivate(context: ExecutionContext): Promise<boolean> {
    if (context.getType() !== 'http') return true;
    const targets = [context.getHandler(), context.getClass()];
    if (targets.some((target) => Reflect.getMetadata(SKIP, target) === true)) return true;

    const http = context.switchToHttp();
    const refusal = await this.gate(http.getRequest<Request>(), http.getResponse<HttpReply>());
    if (refusal) throw new HttpException(refusal, refusal.statusCode);
    return true;
  }
}
