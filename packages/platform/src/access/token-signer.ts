import { hash, timingSafeEqual } from 'node:crypto';
import { createSigner, createVerifier } from 'fast-jwt';
import { LRUCache } from 'lru-cache';
import type { Credential } from './credential.js';

/** The credential of `CATRACA_ADMIN_TOKEN`, which is replaced rather than revoked. */
export const ROOT_CREDENTIAL: Credential = { id: 'root', role: 'admin' };

type Claims = Omit<Credential, 'id'> & { jti: string; iat?: number };

const digest = (text: string): Buffer => hash('sha256', text, 'buffer');

/** Takes the same time however much of the secret was guessed. */
export const matchesSecret = (given: string, secret: string): boolean =>
  timingSafeEqual(digest(given), digest(secret));

/** Tokens are signed JWTs, so that each service can check them without asking another. */
export class TokenSigner {
  private readonly signClaims: (claims: Claims) => string;
  private readonly verifyClaims: (token: string) => Claims;
  private readonly verified = new LRUCache<string, Credential>({ max: 10_000 });

  constructor(
    key: Buffer,
    private readonly adminToken: string,
  ) {
    this.signClaims = createSigner({ key, algorithm: 'HS256' });
    this.verifyClaims = createVerifier({ key, algorithms: ['HS256'] });
  }

  sign({ id, ...scope }: Credential): string {
    return this.signClaims({ jti: id, ...scope });
  }

  /** Checks the signature only; revocations are each service's to check. */
  verify(token: string): Credential | undefined {
    const credential = this.verified.get(token) ?? this.verifyAnew(token);
    if (credential) this.verified.set(token, credential);
    return credential;
  }

  private verifyAnew(token: string): Credential | undefined {
    if (matchesSecret(token, this.adminToken)) return ROOT_CREDENTIAL;
    try {
      const { jti, iat, ...scope } = this.verifyClaims(token);
      return { id: jti, ...scope };
    } catch {
      return undefined;
    }
  }
}
