import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { TLSSocket } from 'node:tls';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { blockMessage, type ClockQuota } from './clock-quota.js';
import type { SiscomexOptions } from './options.js';
import { DUE_ROOT, refuse } from './routes.js';

const LOGIN_ROOT = '/portal/api/autenticar';

export const ACCESS_KEY = { clientId: 'dummy-portal-client', clientSecret: 'dummy-portal-secret' };

/** The portal's logins and tokens, for its one user. */
export class Sessions {
  /** When each login was tried, whatever came of it. */
  readonly attempts: number[] = [];
  lastLoginAt = -Infinity;
  private readonly jwts = new Map<string, number>();
  private readonly csrfTokens = new Map<string, { jwt: string; expiresAt: number }>();

  constructor(private readonly options: SiscomexOptions) {}

  /** Returns the reply's headers, or the code of the refusal. `refusal` is that of the credential. */
  logIn(role: unknown, refusal: string | undefined): Record<string, string> | string {
    const now = Date.now();
    this.attempts.push(now);
    if (role !== 'IMPEXP') return role ? 'PUCX-ER0102' : 'PUCX-ER0101';
    if (refusal) return refusal;
    if (now - this.lastLoginAt < this.options.loginIntervalSeconds * 1000) return 'PLAT-ER2033';

    this.lastLoginAt = now;
    if (this.options.loginDisplaces) this.revokeAll();
    const jwt = `dummy.jwt.${randomUUID()}`;
    this.jwts.set(jwt, now + this.options.jwtSeconds * 1000);
    return { 'set-token': jwt, ...this.issueCsrf(jwt) };
  }

  /** Returns the reply's headers, or undefined if the tokens are not good. */
  check(headers: IncomingHttpHeaders): Record<string, string> | undefined {
    const csrf = this.csrfTokens.get(String(headers['x-csrf-token']));
    if (!csrf || csrf.jwt !== headers.authorization) return undefined;
    if (Math.min(csrf.expiresAt, this.jwts.get(csrf.jwt) ?? 0) <= Date.now()) return undefined;
    return this.options.rotatesTokens ? this.issueCsrf(csrf.jwt) : {};
  }

  revokeAll(): void {
    this.jwts.clear();
    this.csrfTokens.clear();
  }

  private issueCsrf(jwt: string): Record<string, string> {
    const lifeMs = Math.ceil(this.options.tokenSeconds * 1000);
    const [token, expiresAt] = [`dummy-csrf-${randomUUID()}`, Date.now() + lifeMs];
    this.csrfTokens.set(token, { jwt, expiresAt });
    const expiry = this.options.expiryIsEpoch ? expiresAt : lifeMs;
    return { 'x-csrf-token': token, 'x-csrf-expiration': String(expiry) };
  }
}

function keyRefusal(headers: IncomingHttpHeaders): string | undefined {
  if (headers['client-id'] !== ACCESS_KEY.clientId) return 'PLAT-ER8007';
  return headers['client-secret'] === ACCESS_KEY.clientSecret ? undefined : 'PLAT-ER8008';
}

export interface Gates {
  options: SiscomexOptions;
  sessions: Sessions;
  quota: ClockQuota;
  /** Every data call as it arrived, with `url` cut to what follows /due/api/ext/due. */
  calls: { url: string; at: number }[];
  /** Awaited for each call that passed the login and the quota. A status that it returns is sent in place of the answer. */
  intercept?: (url: string) => number | undefined | Promise<number | undefined>;
}

/** What a call has to pass before it is answered: the outage, the login and the quota. */
export function addGates(app: FastifyInstance, gates: Gates): void {
  const { options, sessions, quota } = gates;
  const counted = new WeakSet<FastifyRequest>();
  const featureOf = ({ routeOptions }: FastifyRequest): string =>
    options.countsBy === 'user' ? 'user' : (routeOptions.url ?? '');

  function logIn(request: FastifyRequest, reply: FastifyReply, refusal?: string): FastifyReply {
    const result = sessions.logIn(request.headers['role-type'], refusal);
    if (typeof result === 'string') return refuse(reply, 422, result);
    return reply.headers(result).send({ token: result['x-csrf-token'] });
  }
  app.post(`${LOGIN_ROOT}/chave-acesso`, (request, reply) =>
    logIn(request, reply, keyRefusal(request.headers)),
  );
  app.post(LOGIN_ROOT, (request, reply) =>
    logIn(request, reply, (request.socket as TLSSocket).authorized ? undefined : 'PLAT-ER2001'),
  );

  app.addHook('onRequest', async (request, reply) => {
    const isData = request.url.startsWith(DUE_ROOT);
    const url = request.url.slice(DUE_ROOT.length);
    if (isData) gates.calls.push({ url, at: Date.now() });
    if (options.outage) {
      return refuse(reply, options.outageStatus, 'PUCX-ER0401', 'Parada diária de 01:00 a 03:00.');
    }
    if (!isData) return undefined;

    const tokens = sessions.check(request.headers);
    if (!tokens) return refuse(reply, 401, 'SIMU-ER0005');
    reply.headers(tokens);
    const until = quota.admit(featureOf(request));
    if (until !== undefined) {
      return refuse(reply, options.blockStatus, 'PUCX-ER1001', blockMessage(until, options));
    }
    counted.add(request);
    const status = await gates.intercept?.(url);
    return status === undefined ? undefined : refuse(reply, status, 'SIMU-ER0006');
  });
  app.addHook('onSend', (request, { statusCode }, payload, done) => {
    const isFree = statusCode >= 400 && !options.countsFailures;
    if (isFree && counted.has(request)) quota.refund(featureOf(request));
    done(null, payload);
  });
}
