import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** The one of OWASP's equal choices for scrypt that takes 16 MiB, which a small server can spare. */
const COST = { ln: 14, r: 8, p: 5 };
type Cost = typeof COST;

const SALT_BYTES = 16;
const KEY_BYTES = 32;
const STORED = /^\$scrypt\$ln=(\d+),r=(\d+),p=(\d+)\$([^$]+)\$([^$]+)$/;

/** It runs on a helper thread. Keyboards compose accents differently, hence NFKC. */
function derive(password: string, salt: Buffer, { ln, r, p }: Cost): Promise<Buffer> {
  const N = 2 ** ln;
  // Node's own bound is too low for a higher cost, and scrypt needs a little over 128·N·r.
  const options = { N, r, p, maxmem: 256 * N * r };
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

/** The cost is stored with each hash, so that raising it locks nobody out. */
export async function hashPassword(password: string, cost = COST): Promise<string> {
  const salt = randomBytes(SALT_BYTES);
  const parts = [salt, await derive(password, salt, cost)].map((it) => it.toString('base64url'));
  return `$scrypt$ln=${cost.ln},r=${cost.r},p=${cost.p}$${parts.join('$')}`;
}

/** With no hash it takes just as long, so that the time does not tell who has an account. */
export async function matchesHash(password: string, stored: string | null): Promise<boolean> {
  const [, ln, r, p, salt, key] = STORED.exec(stored ?? '') ?? [];
  if (!salt || !key) return hashPassword(password).then(() => false);
  const cost = { ln: Number(ln), r: Number(r), p: Number(p) };
  const derived = await derive(password, Buffer.from(salt, 'base64url'), cost);
  return timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}
