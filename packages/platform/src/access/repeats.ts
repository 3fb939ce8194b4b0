import { RouteConfig } from '@nestjs/platform-fastify';

declare module 'fastify' {
  interface FastifyContextConfig {
    answersRepeats?: boolean;
  }
  interface FastifyRequest {
    /** Set while the database has yet to say that the token still holds. It throws unless it does. */
    confirmToken?: () => Promise<void>;
  }
}

/**
 * Lets a request reach the route while the database is away, unless its token is known as revoked. The
 * route may give the reply that the token got before. For all else it first awaits `confirmToken`.
 */
export function AnswersRepeats(): MethodDecorator {
  return RouteConfig({ answersRepeats: true });
}
