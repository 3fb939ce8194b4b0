import type { TLSSocket } from 'node:tls';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { blockMessage, type ClockQuota } from './clock-quota.js';
import type { SiscomexOptions } from './options.js';
import { DUE_ROOT, refuse } from './routes.js';
import { keyRefusal, type Sessions } from './sessions.js';

const LOGIN_ROOT = '/portal/api/autenticar';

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
