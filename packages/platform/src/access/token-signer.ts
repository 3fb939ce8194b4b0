import { createHmac, hash, timingSafeEqual } from 'node:crypto';
import { createSigner, createVerifier } from 'fast-jwt';
import { LRUCache } from 'lru-cache';
import type { Credential } from './credential.js';

export const ROOT_ID = 'root';

/** The credential of `CATRACA_ADMIN_TOKEN`, which is replaced rather than revoked. */
export const ROOT_CREDENTIAL: Credential = { id: ROOT_ID, role: 'admin' };

type Claims = Omit<Credential, 'id'> & { jti: string; iat?: number; rootMark?: string };

const digest = (text: string): Buffer => hash('sha256', text, 'buffer');

/** Takes the same time however much of the secret was guessed. */
export const matchesSecret = (given: string, secret: string): boolean =>
  timingSafeEqual(digest(given), digest(secret));

/** Tokens are signed JWTs, so that each service can check them without asking another. */
export class TokenSigner {
  private readonly signClaims: (claims: Claims) => string;
  private readonly verifyClaims: (token: string) => Claims;
  private readonly verified = new LRUCache<string, Credential>({ max: 10_000 });
  /** In the sessions that came from the admin token, so that replacing it ends them too. */
  private readonly rootMark: string;

  constructor(
    key: Buffer,
    private readonly adminToken: string,
  ) {
    this.rootMark = createHmac('sha256', key).update(`root ${adminToken}`).digest('base64url');
    this.signClaims = createSigner({ key, algorithm: 'HS256' });
    this.verifyClaims = createVerifier({ key, algorithms: ['HS256'] });
  }

  sign({ id, ...scope }: Credential): string {
    const rootMark = scope.tokenId === ROOT_ID ? this.rootMark : undefined;
    return this.signClaims({ jti: id, ...scope, rootMark });
  }

  /** Checks the signature only. The answer is cached, so expiry and revocation are the caller's to check. */
  verify(token: string): Credential | undefined {
    const credential = this.verified.get(token) ?? this.verifyAnew(token);
    if (credential) this.verified.set(token, credential);
    return credential;
  }

  private verifyAnew(token: string): Credential | undefined {
    if (matchesSecret(token, this.adminToken)) return ROOT_CREDENTIAL;
    try {
      const { jti, iat, rootMark, ...scope } = this.verifyClaims(token);
      if (scope.tokenId === ROOT_ID && rootMark !== this.rootMark) return undefined;
      return { id: jti, ...scope };
    } catch {
      return undefined;
    }
  }
}
