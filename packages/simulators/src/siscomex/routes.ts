import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Fields } from '../simulator.js';
import {
  exactJson,
  hasDueDigit,
  presentAct,
  presentDue,
  presentRequirement,
  type SimulatedDue,
} from './declarations.js';
import type { SiscomexOptions } from './options.js';

export const DUE_ROOT = '/due/api/ext/due';
/** Stands for the caller's CPF, which real errors carry and which must reach no log. */
export const SISCOMEX_USER = '52998224725';

export interface Portal {
  url: string;
  /** Read at each call, so a test may change them as it goes. */
  options: SiscomexOptions;
  dues: SimulatedDue[];
  /** The invoice keys and DU-E numbers that the user has no mandate for. */
  forbidden: Set<string>;
}

interface Call {
  Params: { number: string };
  Querystring: Fields;
}

/** The codes that start with SIMU are made up, where the portal's own are not published. */
export function refuse(
  reply: FastifyReply,
  status: number,
  code: string,
  message = 'Não foi possível atender à solicitação.',
): FastifyReply {
  const date = new Date().toISOString().slice(0, 19);
  const info = { usuario: SISCOMEX_USER, url: reply.request.url };
  const rest = { tag: '[DUEX-SIMULA0001]', date, status, detail: [], severity: 'ERROR', info };
  return reply.status(status).send({ message, code, ...rest });
}

function answer(reply: FastifyReply, body: object, status = 200): FastifyReply {
  if (Array.isArray(body) && body.length === 0) return reply.status(204).send();
  return reply.status(status).type('application/json').send(exactJson(body));
}

function pageOfActs(
  reply: FastifyReply,
  acts: object[],
  { offset = '0', limit = '49' }: Fields,
  options: SiscomexOptions,
): FastifyReply {
  const [first, last] = [Number(offset), Number(limit)];
  if (!(first >= 0 && last >= first)) return refuse(reply, 422, 'SIMU-ER0002');
  const page = acts.slice(first, last + 1);
  if (page.length === 0) return reply.status(first > 0 ? options.pastTheEndStatus : 204).send();

  const end = first + page.length;
  if (options.sendsRange) reply.header('content-range', `items ${first}-${end - 1}/${acts.length}`);
  if (page.length === acts.length) return answer(reply, page);
  return answer(reply, page, end < acts.length ? 206 : options.lastPageStatus);
}

export function addDueRoutes(app: FastifyInstance, portal: Portal): void {
  const { options } = portal;
  const linkRoot = (): string => (options.linkOrigin ?? portal.url) + DUE_ROOT;

  app.get<Call>(DUE_ROOT, ({ query }, reply) => {
    const key = query['nota-fiscal'] ?? '';
    const shape = options.takesLettersInKeys ? /^[\dA-Z]{44}$/ : /^\d{44}$/;
    if (!shape.test(key)) return refuse(reply, 400, 'SIMU-ER0001');
    if (portal.forbidden.has(key)) return refuse(reply, options.forbiddenStatus, 'SIMU-ER0003');
    const links = portal.dues
      .filter(({ items }) => items.some(({ invoiceKey }) => invoiceKey === key))
      .map(({ number }) => ({
        rel: number,
        href: `${linkRoot()}/numero-da-due/${number}`,
        method: 'GET',
      }));
    return answer(reply, links);
  });

  function dueRoute(
    path: string,
    serve: (due: SimulatedDue, reply: FastifyReply, query: Fields) => FastifyReply,
  ): void {
    app.get<Call>(DUE_ROOT + path, ({ params: { number }, query }, reply) => {
      if (options.checksDueDigit && !hasDueDigit(number)) return refuse(reply, 400, 'SIMU-ER0001');
      if (portal.forbidden.has(number))
        return refuse(reply, options.forbiddenStatus, 'SIMU-ER0003');
      const due = portal.dues.find((it) => it.number === number);
      if (due) return serve(due, reply, query);
      return refuse(reply, path.startsWith('/numero') ? 404 : 422, 'SIMU-ER0004');
    });
  }

  dueRoute('/numero-da-due/:number', (due, reply) =>
    answer(reply, presentDue(due, linkRoot(), options)),
  );
  dueRoute('/:number/exigencias-fiscais', (due, reply) =>
    answer(reply, due.requirements.map(presentRequirement)),
  );
  for (const regime of ['suspensao', 'isencao'] as const) {
    dueRoute(`/:number/drawback/${regime}/atos-concessorios`, (due, reply, query) =>
      pageOfActs(reply, due.acts[regime].map(presentAct), query, options),
    );
  }
}
