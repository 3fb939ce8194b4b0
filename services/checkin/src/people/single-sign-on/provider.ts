import { createHmac, randomBytes } from 'node:crypto';
import { message, Platform, Problem, type SingleSignOnSettings } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Configuration } from 'openid-client';
import { aboutThePerson, type Claims } from './claims.js';
import { GOOGLE, issuerFault, plainIssuer, tenantOf } from './issuer.js';
import {
  discoveryProblem,
  exchangeProblem,
  misconfigured,
  outOfDate,
} from './provider-failures.js';

const TIMEOUT_SECONDS = 30;
const CLOCK_TOLERANCE_SECONDS = 120;
/** Short, so that nobody is sent to a provider that has gone away. A rush still shares one look. */
const DISCOVERY_KEPT_MS = 1000;
/** A longer ID token would not fit in the address. The provider then asks before signing out. */
const LONGEST_HINT = 6000;

/**
 * The OpenID Connect provider, which is first asked when somebody signs in. A sign-in under way is
 * stored nowhere: its browser keeps a random `attempt`, from which any replica derives the state,
 * the nonce and the PKCE verifier. So it needs no cookie, and no other browser can finish it.
 */
@Injectable()
export class SignOnProvider {
  private readonly discovered = new LRUCache<string, Promise<Configuration>>({
    max: 1,
    ttl: DISCOVERY_KEPT_MS,
  });

  constructor(private readonly platform: Platform) {}

  get settings(): SingleSignOnSettings {
    const settings = this.platform.settings.singleSignOn;
    if (!settings) throw new Problem(404, 'sign_on_off', 'Single sign-on is not set up.');
    return { ...settings, issuer: plainIssuer(settings.issuer) };
  }

  get redirectUri(): string {
    return `${this.settings.publicUrl}/api/v1/single-sign-on/callback`;
  }

  /** Rejects with what is wrong, if the provider cannot be used just now. */
  discover(): Promise<Configuration> {
    const { issuer } = this.settings;
    const known = this.discovered.get(issuer);
    if (known) return known;
    const asked = discover(this.settings);
    this.discovered.set(issuer, asked);
    return asked;
  }

  async start(anotherAccount: boolean): Promise<{ url: string; attempt: string }> {
    const [config, client] = await Promise.all([this.discover(), import('openid-client')]);
    const attempt = randomBytes(32).toString('base64url');
    const url = client.buildAuthorizationUrl(config, {
      redirect_uri: this.redirectUri,
      scope: this.settings.scopes.join(' '),
      state: this.derive('state', attempt),
      nonce: this.derive('nonce', attempt),
      code_challenge: await client.calculatePKCECodeChallenge(this.derive('verifier', attempt)),
      code_challenge_method: 'S256',
      ...(anotherAccount && { prompt: 'login' }),
      // Google has no sign-out for applications, and would go on with whoever used the browser last.
      ...(this.settings.issuer === GOOGLE && { prompt: 'select_account' }),
    });
    return { url: url.href, attempt };
  }

  /** `answer` is the query that the provider sent the browser back with. */
  async finish(attempt: string, answer: string): Promise<{ claims: Claims; idToken: string }> {
    const returnedTo = new URL(this.redirectUri);
    returnedTo.search = answer;
    const expectedState = this.derive('state', attempt);
    if (returnedTo.searchParams.get('state') !== expectedState) throw outOfDate();
    const [config, client] = await Promise.all([this.discover(), import('openid-client')]);
    try {
      const tokens = await client.authorizationCodeGrant(config, returnedTo, {
        expectedState,
        expectedNonce: this.derive('nonce', attempt),
        pkceCodeVerifier: this.derive('verifier', attempt),
      });
      const signed = tokens.claims();
      const more = this.hasMoreClaims(config)
        ? await client.fetchUserInfo(config, tokens.access_token, signed?.sub ?? '')
        : {};
      return { claims: aboutThePerson(signed ?? {}, more), idToken: tokens.id_token ?? '' };
    } catch (error) {
      throw exchangeProblem(error);
    }
  }

  /** Where a browser ends its session at the provider. Null if the provider has no such page. */
  async signOutUrl(idToken: string): Promise<string | null> {
    const [config, client] = await Promise.all([this.discover(), import('openid-client')]);
    if (!config.serverMetadata().end_session_endpoint) return null;
    return client.buildEndSessionUrl(config, {
      post_logout_redirect_uri: `${this.settings.publicUrl}/`,
      ...(idToken.length <= LONGEST_HINT && { id_token_hint: idToken }),
    }).href;
  }

  /** Google and Entra ID put everything in the ID token. Others may keep some for their UserInfo. */
  private hasMoreClaims(config: Configuration): boolean {
    const { issuer } = this.settings;
    return issuer !== GOOGLE && !tenantOf(issuer) && 'userinfo_endpoint' in config.serverMetadata();
  }

  private derive(purpose: 'state' | 'nonce' | 'verifier', attempt: string): string {
    const key = this.platform.deriveKey(`single-sign-on ${purpose}`);
    return createHmac('sha256', key).update(attempt).digest('base64url');
  }
}

/** Compares the issuers itself, because openid-client lets Entra ID answer with any tenant's. */
async function discover(settings: SingleSignOnSettings): Promise<Configuration> {
  const fault = issuerFault(settings);
  if (fault) throw misconfigured(fault);
  const client = await import('openid-client');
  const { issuer, clientId, clientSecret } = settings;
  const document = new URL(`${issuer}/.well-known/openid-configuration`);
  const metadata = {
    client_secret: clientSecret,
    [client.clockTolerance]: CLOCK_TOLERANCE_SECONDS,
  };
  const execute = [client.enableNonRepudiationChecks];
  // `issuerFault` keeps this to loopback.
  if (document.protocol === 'http:') execute.push(client.allowInsecureRequests);
  const config = await client
    .discovery(document, clientId, metadata, undefined, { execute, timeout: TIMEOUT_SECONDS })
    .catch((error: unknown) => Promise.reject(discoveryProblem(error, issuer)));
  const named = config.serverMetadata().issuer.slice(0, 300);
  if (plainIssuer(named) === issuer) return config;
  const text = `The provider at ${issuer} calls itself ${named}. An administrator must make CATRACA_OIDC_ISSUER agree.`;
  throw misconfigured(message('issuer_differs', text, { issuer, named }));
}
