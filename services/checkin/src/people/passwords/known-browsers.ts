import { createHmac, randomBytes } from 'node:crypto';
import { ConsoleCookie, DAY_MS, matchesSecret } from '@catraca/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { User } from '../users/user.entity.js';

const COOKIE = new ConsoleCookie('catraca-browser');
/** The longest that browsers keep a cookie. */
const KEPT_MS = 400 * DAY_MS;
/** Several clerks may share the desk's computer. */
const MOST_USERS = 10;
const ID_LENGTH = 16;

/** Marks the browsers in which a user's present password has been given. A mark signs nobody in. */
export class KnownBrowsers {
  constructor(private readonly key: Buffer) {}

  markOf(request: FastifyRequest, user: User): string | undefined {
    return this.marksIn(request).find((mark) =>
      matchesSecret(mark, this.sign(mark.slice(0, ID_LENGTH), user)),
    );
  }

  remember(reply: FastifyReply, user: User): void {
    const id = randomBytes(ID_LENGTH / 2).toString('hex');
    const own = this.markOf(reply.request, user) ?? this.sign(id, user);
    const marks = new Set([own, ...this.marksIn(reply.request)]);
    COOKIE.set(reply, [...marks].slice(0, MOST_USERS).join('.'), KEPT_MS);
  }

  private marksIn(request: FastifyRequest): string[] {
    return COOKIE.read(request)?.split('.', MOST_USERS) ?? [];
  }

  private sign(id: string, user: User): string {
    const signature = createHmac('sha256', this.key).update(`${id} ${user.passwordHash}`);
    return id + signature.digest('hex').slice(0, 32);
  }
}
