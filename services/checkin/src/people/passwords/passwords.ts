import { createHmac } from 'node:crypto';
import {
  addressOf,
  inboundLimiter,
  invalidField,
  message,
  Platform,
  Problem,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { User } from '../users/user.entity.js';
import { HashingQueue, type Asker } from './hashing-queue.js';
import { hashPassword, matchesHash } from './hashing.js';
import { KnownBrowsers } from './known-browsers.js';
import { isEasyToGuess } from './password-rules.js';

/** For one username: from one address or browser, and from all strangers together. */
const OF_ONE = [{ kind: 'bucket' as const, limit: 2, window: '1m', burst: 10 }];
const OF_ALL_STRANGERS = [{ kind: 'bucket' as const, limit: 4, window: '1m', burst: 30 }];
/** Once that is spent, each address gets a few tries from a reserve, which a few cannot drain. */
const RESERVE = [{ kind: 'bucket' as const, limit: 2, window: '1m', burst: 10 }];
const SHARE_OF_RESERVE = [{ kind: 'bucket' as const, limit: 2, window: '24h', burst: 2 }];

/**
 * Checks and hashes passwords, and throttles guesses without ever locking an account. One address
 * cannot spend what all strangers share, and a browser that has signed in before shares nothing.
 */
@Injectable()
export class Passwords {
  readonly browsers: KnownBrowsers;
  private readonly queue = new HashingQueue();
  private readonly attempts: ReturnType<typeof inboundLimiter>;
  private readonly key: Buffer;

  constructor(private readonly platform: Platform) {
    this.browsers = new KnownBrowsers(platform.deriveKey('known-browsers'));
    this.attempts = inboundLimiter(platform, 'sign-ins');
    this.key = platform.deriveKey('sign-in-attempts');
  }

  async hashNew(
    password: string,
    owner: Pick<User, 'username' | 'name'>,
    askerId: string,
  ): Promise<string> {
    if (isEasyToGuess(password, owner)) {
      const text = 'is too easy to guess. Try a few unrelated words';
      throw invalidField('password', message('password_too_easy', text));
    }
    return this.queue.run({ id: askerId, isStranger: false }, () => hashPassword(password));
  }

  /** A username that nobody has is treated like any other. */
  async isRight(
    { username, password }: { username: string; password: string },
    user: User | undefined,
    request: FastifyRequest,
  ): Promise<boolean> {
    const known = request.credential?.id ?? (user && this.browsers.markOf(request, user));
    const asker = { id: known ?? addressOf(request, this.platform.settings), isStranger: !known };
    // With the last sign-in in the key, each success starts the count afresh.
    await this.countAttempt([username, user?.lastSignInAt], asker);
    return this.queue.run(asker, () => matchesHash(password, user?.passwordHash ?? null));
  }

  private async countAttempt(account: unknown[], { id, isStranger }: Asker): Promise<void> {
    const own = { key: this.keyOf([...account, id]), rules: OF_ONE };
    const admission = await this.attempts.tryAcquire([
      own,
      ...(isStranger ? [{ key: this.keyOf(account), rules: OF_ALL_STRANGERS }] : []),
    ]);
    if (admission.granted) return;
    if (isStranger) {
      const reserved = await this.attempts.tryAcquire([
        own,
        { key: this.keyOf(['reserve', account]), rules: RESERVE },
        { key: this.keyOf(['reserve', account, id]), rules: SHARE_OF_RESERVE },
      ]);
      if (reserved.granted) return;
    }
    const seconds = Math.max(1, Math.ceil(admission.retryAfterMs / 1000));
    const text = `Too many wrong passwords. Try again in ${seconds} seconds.`;
    const said = message('too_many_attempts', text, { seconds });
    const headers = { 'retry-after': String(seconds) };
    throw new Problem(429, 'too_many_attempts', said, { headers });
  }

  /** Hashed, because people type their password as their username by mistake. */
  private keyOf(parts: unknown[]): string {
    return createHmac('sha256', this.key).update(JSON.stringify(parts)).digest('base64url');
  }
}
