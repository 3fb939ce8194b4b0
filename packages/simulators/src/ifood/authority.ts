import { randomUUID } from 'node:crypto';
import type { Fields } from '../simulator.js';
import { badRequest, ok, refusal, type Answer } from './answers.js';
import type { Options } from './options.js';

export const CLIENT = { clientId: 'dummy-ifood-client', clientSecret: 'dummy-ifood-secret' };

const LINK_CODE_SECONDS = 600;
const AUTHORIZATION_CODE_SECONDS = 300;

interface Grant {
  shops: Set<string>;
  isRevoked?: true;
}

/** Codes and tokens, each with the value that it gives access to until it expires. */
class Expiring<Value> {
  private readonly entries = new Map<string, { value: Value; endsAt: number }>();

  constructor(
    private readonly prefix: string,
    private readonly lifeSeconds: number,
  ) {}

  issue(value: Value): string {
    for (const [key, { endsAt }] of this.entries) {
      if (endsAt > Date.now()) break;
      this.entries.delete(key);
    }
    const key = `${this.prefix}-${randomUUID()}`;
    this.entries.set(key, { value, endsAt: Date.now() + this.lifeSeconds * 1000 });
    return key;
  }

  get(key = ''): Value | undefined {
    const entry = this.entries.get(key);
    return entry && entry.endsAt > Date.now() ? entry.value : undefined;
  }

  end(key = ''): void {
    this.entries.delete(key);
  }

  endAll(): void {
    this.entries.clear();
  }
}

const unauthorized = (message: string): Answer => refusal(401, 'Unauthorized', message);

/** iFood's authentication, and the owners' part of its portal. */
export class Authority {
  readonly counts = { issued: 0, renewed: 0, refusedRenewals: 0 };
  /** The shops that have authorised a centralised application. */
  readonly authorised = new Set<string>();
  /** Awaited after a renewal has taken effect, before its reply is sent. */
  afterRenewal?: (shops: string[]) => unknown;

  private readonly grants: Grant[] = [];
  private readonly verifiers = new Expiring<string>('link', LINK_CODE_SECONDS);
  private readonly codes = new Expiring<[Grant, string]>('code', AUTHORIZATION_CODE_SECONDS);
  private readonly accessTokens: Expiring<Grant>;
  private readonly refreshTokens: Expiring<Grant>;

  constructor(private readonly options: Options) {
    this.accessTokens = new Expiring('dummy-access', options.tokenSeconds);
    this.refreshTokens = new Expiring('dummy-refresh', options.refreshTokenSeconds);
  }

  /** What an owner does in the portal. Returns the authorisation code, unless the link has expired. */
  authorise(userCode: string, shops: string[]): string | undefined {
    const verifier = this.verifiers.get(userCode);
    if (!verifier) return undefined;
    this.verifiers.end(userCode);
    const grant = { shops: new Set(shops) };
    this.grants.push(grant);
    return this.codes.issue([grant, verifier]);
  }

  /** An owner withdraws a shop's consent. A grant is revoked when it has no shop left. */
  revoke(shop: string): void {
    this.authorised.delete(shop);
    for (const grant of this.grants) {
      if (grant.shops.delete(shop) && grant.shops.size === 0) grant.isRevoked = true;
    }
  }

  expireAccessTokens(): void {
    this.accessTokens.endAll();
  }

  /** The shops that a request may read, or nothing if its token is no good. */
  shopsOf(authorization = ''): Set<string> | undefined {
    const grant = this.accessTokens.get(/^Bearer (.+)$/.exec(authorization)?.[1]);
    return grant?.isRevoked ? undefined : grant?.shops;
  }

  userCode({ clientId }: Fields, portalUrl: string): Answer {
    if (clientId !== CLIENT.clientId) return this.badCredentials();
    if (this.options.authorization !== 'distributed') return badRequest('Unsupported grant type');
    const authorizationCodeVerifier = `dummy-verifier-${randomUUID()}`;
    const userCode = this.verifiers.issue(authorizationCodeVerifier);
    return ok({
      ...{ userCode, authorizationCodeVerifier, verificationUrl: portalUrl },
      ...(this.options.sendsCompleteUrl && {
        verificationUrlComplete: `${portalUrl}?c=${userCode}`,
      }),
      expiresIn: LINK_CODE_SECONDS,
    });
  }

  async token(form: Fields): Promise<Answer> {
    const { grantType, clientId, clientSecret } = form;
    if (!grantType) return badRequest('Invalid grant type null');
    if (clientId !== CLIENT.clientId || clientSecret !== CLIENT.clientSecret) {
      return this.badCredentials();
    }
    switch (`${this.options.authorization} ${grantType}`) {
      case 'centralised client_credentials': {
        const grant = { shops: new Set(this.authorised) };
        this.grants.push(grant);
        return this.tokensFor(grant);
      }
      case 'distributed authorization_code':
        return this.exchange(form);
      case 'distributed refresh_token':
        return this.renew(form);
      default:
        return badRequest('Unsupported grant type');
    }
  }

  private exchange({ authorizationCode, authorizationCodeVerifier }: Fields): Answer {
    const [grant, verifier] = this.codes.get(authorizationCode) ?? [];
    if (!grant || verifier !== authorizationCodeVerifier) {
      return unauthorized('Invalid authorization code');
    }
    this.codes.end(authorizationCode);
    return this.tokensFor(grant, this.refreshTokens.issue(grant));
  }

  private async renew({ refreshToken }: Fields): Promise<Answer> {
    const grant = this.refreshTokens.get(refreshToken);
    if (!grant || grant.isRevoked) {
      this.counts.refusedRenewals += 1;
      return unauthorized(`Invalid refresh token: ${refreshToken}`);
    }
    const { rotatesRefreshToken } = this.options;
    if (rotatesRefreshToken) this.refreshTokens.end(refreshToken);
    this.counts.renewed += 1;
    const answer = this.tokensFor(
      grant,
      rotatesRefreshToken ? this.refreshTokens.issue(grant) : undefined,
    );
    await this.afterRenewal?.([...grant.shops]);
    return answer;
  }

  private tokensFor(grant: Grant, refreshToken?: string): Answer {
    this.counts.issued += 1;
    const accessToken = this.accessTokens.issue(grant);
    return ok({ accessToken, type: 'bearer', expiresIn: this.options.tokenSeconds, refreshToken });
  }

  private badCredentials(): Answer {
    return this.options.namesBadCredentials ? unauthorized('Bad credentials') : { status: 401 };
  }
}
