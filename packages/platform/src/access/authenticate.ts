import type { Rule } from '@catraca/limiter';
import type { FastifyRequest } from 'fastify';
import { clock } from '../clock.js';
import type { Database } from '../database/database.js';
import { Problem } from '../http/problem.js';
import { AddConfig } from '../http/route-config.js';
import { message, type Message } from '../message.js';
import type { Platform } from '../platform.js';
import type { Credential } from './credential.js';
import { inboundLimiter } from './inbound-limiter.js';
import { addressOf } from './open-routes.js';
import { RevocationCheck } from './revocations.js';
import { forbidden, needsToken } from './roles.js';
import { SESSION_COOKIE } from './session-cookie.js';
import { bearerOf } from './sign-in-codes.js';
import { matchesSecret, ROOT_CREDENTIAL } from './token-signer.js';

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

/** One allowance per credential, or per address on a route that needs none. */
function requestLimit(platform: Platform): (key: string) => Promise<void> {
  const limit = platform.settings.requestsPerSecond;
  const limiter = inboundLimiter(platform, 'requests');
  const rules: Rule[] = [{ kind: 'rolling', limit, window: '1s' }];
  const text = `This token is over its limit of ${limit} requests a second.`;
  return async (key) => {
    const admission = await limiter.tryAcquire({ key, rules });
    if (admission.granted) return;
    const seconds = Math.max(1, Math.ceil(admission.retryAfterMs / 1000));
    const headers = { 'retry-after': String(seconds) };
    throw new Problem(429, 'rate_limited', message('rate_limited', text, { limit }), { headers });
  };
}

/** The credential of `CATRACA_METRICS_TOKEN`, which a scraper can hold before anything runs. */
const METRICS_CREDENTIAL: Credential = { id: 'metrics', role: 'viewer' };

function unauthorized(said: Message): Problem {
  return new Problem(401, 'unauthorized', said, { headers: { 'www-authenticate': 'Bearer' } });
}

export const tokenWasRevoked = (): Problem =>
  unauthorized(message('token_revoked', 'The token was revoked.'));

function refuseIf(isRevoked: boolean): void {
  if (isRevoked) throw tokenWasRevoked();
}

function refuseExpired({ expiresAt }: Credential): void {
  if (expiresAt === undefined || expiresAt > clock.now()) return;
  throw unauthorized(message('token_expired', 'The token or session has expired.'));
}

/** Checks the token and its role. A Fastify hook rather than a Nest guard, so that a stranger's body is never read. */
export function authenticate(
  platform: Platform,
  databases: Database[],
): (request: FastifyRequest) => Promise<void> {
  const revocations = new RevocationCheck(databases, platform.cache);
  const charge = requestLimit(platform);
  const { metricsToken } = platform.settings;

  const isRevoked = async (request: FastifyRequest, tokenId: string): Promise<boolean> => {
    const { url: route, config } = request.routeOptions;
    if (route === '/metrics') return revocations.isRevokedAsLastKnown(tokenId);
    if (!config.answersRepeats) return revocations.isRevoked(tokenId);
    const answer = await revocations.isRevokedPromptly(tokenId);
    if (answer !== undefined) return answer;
    request.confirmToken = () => revocations.isRevoked(tokenId).then(refuseIf);
    return revocations.isKnownAsRevoked(tokenId);
  };

  return async (request) => {
    const { url: route, config } = request.routeOptions;
    if (!needsToken(route)) return;
    if (config.isOpen) return charge(`address:${addressOf(request, platform.settings)}`);

    const token = bearerOf(request) ?? SESSION_COOKIE.read(request);
    if (!token) {
      const text = 'Send a token in the header "Authorization: Bearer TOKEN".';
      throw unauthorized(message('token_missing', text));
    }
    if (route === '/metrics' && metricsToken && matchesSecret(token, metricsToken)) {
      request.credential = METRICS_CREDENTIAL;
      return;
    }
    const credential = platform.tokens.verify(token);
    if (config.takesSignInCode) {
      if (credential)
        throw forbidden(message('token_for_code', "Send a sign-in link's code here, not a token."));
      const linkId = platform.signInCodes.verify(token);
      if (!linkId) throw unauthorized(message('sign_in_code_invalid', 'The code is not valid.'));
      return charge(linkId);
    }
    if (!credential) throw unauthorized(message('token_invalid', 'The token is not valid.'));
    // A relay makes its callers wait for the provider's limits, which may be higher than this one.
    if (!(config.relays && config.roles?.includes(credential.role))) await charge(credential.id);
    if (credential !== ROOT_CREDENTIAL) refuseIf(await isRevoked(request, credential.id));
    // After the revocation, because the console keeps an expired person's work but not a revoked one's.
    refuseExpired(credential);
    platform.lastHeard.note(credential);
    request.credential = credential;
    const { role } = credential;
    if (config.roles?.includes(role)) return;
    throw forbidden(message('role_not_allowed', `A ${role} token may not do this.`, { role }));
  };
}
