import { AddConfig } from '../http/route-config.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    answersRepeats?: boolean;
  }
  interface FastifyRequest {
    /** Set if the database has not yet said whether the token is revoked. Throws if it is. */
    confirmToken?: () => Promise<void>;
  }
}

/**
 * Lets a request reach the route while the database is away, unless its token is known as revoked,
 * so that a repeated request can get its first reply again. Before doing anything else, the route
 * must await `request.confirmToken`.
 */
export function AnswersRepeats(): MethodDecorator {
  return AddConfig({ answersRepeats: true });
}
