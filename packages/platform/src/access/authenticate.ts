import type { FastifyRequest } from 'fastify';
import type { Database } from '../database/database.js';
import { Problem } from '../http/problem.js';
import type { Platform } from '../platform.js';
import { isMetricsToken, METRICS_CREDENTIAL } from './metrics-token.js';
import { RequestLimit } from './request-limit.js';
import { RevocationCheck } from './revocations.js';
import { forbidden } from './roles.js';
import { bearerOf } from './sign-in-codes.js';
import { ROOT_CREDENTIAL } from './token-signer.js';

function unauthorized(message: string): Problem {
  return new Problem(401, 'unauthorized', message, { headers: { 'www-authenticate': 'Bearer' } });
}

function refuseIf(isRevoked: boolean): void {
  if (isRevoked) throw unauthorized('The token was revoked.');
}

/** A Fastify hook rather than a Nest guard, so that a stranger's body is never read. */
export function authenticate(
  platform: Platform,
  databases: Database[],
): (request: FastifyRequest) => Promise<void> {
  const revocations = new RevocationCheck(databases, platform.cache);
  const requestLimit = new RequestLimit(platform);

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
    if (route !== '/metrics' && !route?.startsWith('/api/')) return;

    const token = bearerOf(request);
    if (!token) throw unauthorized('Send a token in the header "Authorization: Bearer TOKEN".');
    if (route === '/metrics' && isMetricsToken(platform.settings, token)) {
      request.credential = METRICS_CREDENTIAL;
      return;
    }
    const credential = platform.tokens.verify(token);
    if (config.takesSignInCode) {
      if (credential) throw forbidden("Send a sign-in link's code here, not a token.");
      const linkId = platform.signInCodes.verify(token);
      if (!linkId) throw unauthorized('The code is not valid.');
      return requestLimit.charge(linkId);
    }
    if (!credential) throw unauthorized('The token is not valid.');
    await requestLimit.charge(credential.id);
    if (credential !== ROOT_CREDENTIAL) refuseIf(await isRevoked(request, credential.id));
    request.credential = credential;
  };
}
