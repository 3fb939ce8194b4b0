import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { numbered } from '../formats.js';
import { RollingCount } from '../rolling-count.js';
import {
  acceptForms,
  count,
  countOrZero,
  createServer,
  flag,
  listen,
  portOption,
  type Fields,
  type Simulation,
} from '../simulator.js';
import { makeClasses, type RosterItem } from './classes.js';
import { CLIENT, hasOAuth1Signature, STATIC_TOKEN, Tokens } from './logins.js';
import { makeStudent, presentUser, type RosterUser } from './users.js';

export const onerosterOptions = z.strictObject({
  port: portOption,
  students: countOrZero.max(1_000_000).default(1000),
  classes: countOrZero
    .max(10_000)
    .default(0)
    .describe('Each has a teacher and some of the students.'),
  refusesClasses: countOrZero
    .max(599)
    .default(0)
    .describe('The HTTP status, such as 403, of a call for classes, teachers or enrollments.'),
  version: z.coerce
    .string()
    .pipe(z.enum(['1.1', '1.2']))
    .default('1.2'),
  auth: z.enum(['oauth2', 'token', 'oauth1']).default('oauth2'),
  tokenSeconds: count.default(3600),
  callsPerSecond: count.default(10),
  maxPageSize: count.default(100).describe('A larger limit is silently reduced.'),
  sendsTotal: z.boolean().default(true),
  sorts: flag(true, 'False refuses sort with a 400.'),
  filters: flag(true, 'False refuses filter with a 400.'),
  obeysOffset: z.boolean().default(true),
});

export interface OneRosterSimulation extends Simulation {
  /** In sourcedId order. A test may change it. */
  users: RosterUser[];
  classes: RosterItem[];
  academicSessions: RosterItem[];
  enrollments: RosterItem[];
  /** The path and query of every call that passed the quota and the login. */
  calls: string[];
  quota: RollingCount;
  tokens: Tokens;
  /** Sent as `x-perm-rev` when set. */
  revision?: number;
  /** Awaited before each page is read. */
  beforePage?: (offset: number, list: string) => unknown;
}

type ListRequest = FastifyRequest<{ Querystring: Fields }>;

function refuse(reply: FastifyReply, status: number, minor: string): FastifyReply {
  return reply.status(status).send({
    imsx_codeMajor: 'failure',
    imsx_severity: 'error',
    imsx_CodeMinor: { imsx_codeMinorField: [{ imsx_codeMinorFieldValue: minor }] },
  });
}

export async function startOneRoster(
  given: z.input<typeof onerosterOptions> = {},
): Promise<OneRosterSimulation> {
  const options = onerosterOptions.parse(given);
  const { version, auth } = options;
  const root = version === '1.1' ? '/ims/oneroster/v1p1' : '/ims/oneroster/rostering/v1p2';
  const app = createServer();
  const quota = new RollingCount(options.callsPerSecond, 1000);
  const tokens = new Tokens(options.tokenSeconds);

  function isAuthorised({ url, headers: { authorization = '' } }: FastifyRequest): boolean {
    if (auth === 'oauth1') return hasOAuth1Signature(new URL(url, simulation.url), authorization);
    return auth === 'token'
      ? authorization === `Bearer ${STATIC_TOKEN}`
      : tokens.accepts(authorization);
  }

  const usersWith = (role?: string): RosterUser[] =>
    simulation.users.filter((it) => (role ?? it.role) === it.role);
  const lists: Record<string, () => (RosterItem | RosterUser)[]> = {
    users: () => usersWith(),
    students: () => usersWith('student'),
    teachers: () => usersWith('teacher'),
    classes: () => simulation.classes,
    academicSessions: () => simulation.academicSessions,
    enrollments: () => simulation.enrollments,
  };

  async function list(name: string, { query }: ListRequest, reply: FastifyReply): Promise<unknown> {
    if (options.refusesClasses && !['users', 'students'].includes(name))
      return refuse(reply, options.refusesClasses, 'forbidden');
    const since = /^dateLastModified>'(.+)'$/.exec(query.filter ?? '')?.[1];
    if (query.sort && !options.sorts) return refuse(reply, 400, 'invalid_sort_field');
    if (query.filter && !(options.filters && since))
      return refuse(reply, 400, 'invalid_filter_field');

    const offset = options.obeysOffset ? Number(query.offset ?? 0) : 0;
    await simulation.beforePage?.(offset, name);
    const matching = (lists[name]?.() ?? []).filter((it) => it.dateLastModified > (since ?? ''));
    if (options.sendsTotal) reply.header('x-total-count', matching.length);
    if (simulation.revision !== undefined) reply.header('x-perm-rev', simulation.revision);
    const limit = Math.min(Number(query.limit ?? 100), options.maxPageSize);
    const page = matching.slice(offset, offset + limit);
    if (['classes', 'academicSessions', 'enrollments'].includes(name)) return { [name]: page };
    return { users: page.map((it) => presentUser(it as RosterUser, version)) };
  }

  acceptForms(app);
  app.addHook('onRequest', async (request, reply) => {
    const seconds = quota.secondsToWait();
    if (seconds > 0) return refuse(reply.header('retry-after', seconds), 429, 'server_busy');
    if (request.url !== '/token' && !isAuthorised(request))
      return refuse(reply, 401, 'unauthorisedrequest');
    simulation.calls.push(request.url);
    return undefined;
  });
  app.post<{ Body: Fields }>(
    '/token',
    ({ headers, body }, reply) =>
      tokens.issue(headers.authorization ?? '', body) ??
      reply.status(401).send({ error: 'invalid_client' }),
  );
  for (const name of Object.keys(lists))
    app.get(`${root}/${name}`, (request: ListRequest, reply) => list(name, request, reply));
  app.get<{ Params: { id: string } }>(`${root}/students/:id`, ({ params }, reply) => {
    const user = simulation.users.find((it) => it.sourcedId === params.id && it.role === 'student');
    return user ? { user: presentUser(user, version) } : refuse(reply, 404, 'unknownobject');
  });

  const server = await listen(app, options.port);
  const login = {
    oauth2: { tokenUrl: `${server.url}/token` },
    oauth1: { oauth1: true },
    token: {},
  };
  const simulation: OneRosterSimulation = {
    ...server,
    connection: {
      connector: 'oneroster',
      settings: { baseUrl: server.url, version, ...login[auth] },
      secrets: auth === 'token' ? { token: STATIC_TOKEN } : CLIENT,
      limits: [{ kind: 'rolling', limit: options.callsPerSecond, window: '1s' }],
    },
    ...makeClasses(options.classes, numbered(options.students, makeStudent)),
    academicSessions: [],
    calls: [],
    quota,
    tokens,
  };
  return simulation;
}
