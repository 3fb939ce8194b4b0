import type { FastifyRequest } from 'fastify';
import type { Database } from '../database/database.js';
import { Problem } from '../http/problem.js';
import { message, type Message } from '../message.js';
import type { Platform } from '../platform.js';
import type { Credential } from './credential.js';
import { RequestLimit } from './request-limit.js';
import { RevocationCheck } from './revocations.js';
import { forbidden, needsToken } from './roles.js';
import { bearerOf } from './sign-in-codes.js';
import { matchesSecret, ROOT_CREDENTIAL } from './token-signer.js';

/** The credential of `CATRACA_METRICS_TOKEN`, which a scraper can hold before anything runs. */
const METRICS_CREDENTIAL: Credential = { id: 'metrics', role: 'viewer' };

function unauthorized(said: Message): Problem {
  return new Problem(401, 'unauthorized', said, { headers: { 'www-authenticate': 'Bearer' } });
}

function refuseIf(isRevoked: boolean): void {
  if (isRevoked) throw unauthorized(message('token_revoked', 'The token was revoked.'));
}

/** Checks the token and its role. A Fastify hook rather than a Nest guard, so that a stranger's body is never read. */
export function authenticate(
  platform: Platform,
  databases: Database[],
): (request: FastifyRequest) => Promise<void> {
  const revocations = new RevocationCheck(databases, platform.cache);
  const requestLimit = new RequestLimit(platform);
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

    const token = bearerOf(request);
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
      return requestLimit.charge(linkId);
    }
    if (!credential) throw unauthorized(message('token_invalid', 'The token is not valid.'));
    await requestLimit.charge(credential.id);
    if (credential !== ROOT_CREDENTIAL) refuseIf(await isRevoked(request, credential.id));
    request.credential = credential;
    const { role } = credential;
    if (config.roles?.includes(role)) return;
    throw forbidden(message('role_not_allowed', `A ${role} token may not do this.`, { role }));
  };
}
