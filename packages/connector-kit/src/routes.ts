import { z } from 'zod';
import type { Action, ActionContext, Roles } from './actions.js';
import type { Problem } from './basics.js';
import type { Documents } from './documents.js';
import { inLanguageField, type Language, type Report } from './reports.js';

export type ExportFormat = 'csv' | 'xlsx' | 'ndjson';

/** A reply that is a file. Only a `RouteContext` makes one. */
export type Download = object;

/** Each part has been checked against the route's schema for it. */
export interface RouteRequest<Params = Record<string, string>, Query = unknown, Body = unknown> {
  params: Params;
  query: Query;
  body: Body;
}

/** What a route's handler can do. */
export interface RouteContext<Settings = unknown, Secrets = unknown> {
  /** One of this connector's connections, by name. Otherwise the request is refused. */
  connection(name: string): Promise<ActionContext<Settings, Secrets>>;
  /** The connection that a job belongs to, likewise. */
  connectionOfJob(id: string): Promise<ActionContext<Settings, Secrets>>;
  /** Those of this connector's connections that the caller may use. */
  connections(): Promise<ActionContext<Settings, Secrets>[]>;
  documents: Documents;
  /** Aborts when the server is stopping. A handler that waits should then answer. */
  stopping: AbortSignal;
  /** Answers with one of the route's `otherReplies`. */
  setStatus(status: number): void;
  /** A file to answer with. `type` is its media type. */
  download(name: string, type: string, content: string | Buffer): Download;
  /** A report's file to answer with. `filters` have been checked already. */
  exportReport(
    context: ActionContext<Settings, Secrets>,
    report: Report<Settings>,
    options: { format: ExportFormat; job?: string; filters?: unknown; language?: Language },
  ): Promise<Download>;
}

/** A URL of a connector's own, which stands in the OpenAPI document like any other. */
export interface Route<
  Settings = unknown,
  Secrets = unknown,
  Params = unknown,
  Query = unknown,
  Body = unknown,
> {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** After `/api/v1`, under `/connections`, `/connectors`, `/jobs` or `/projects`. `:id` is a parameter. */
  path: string;
  roles: Roles;
  /** One line for the API reference. */
  summary: string;
  /** The path's parameters. Those left out are any text. */
  params?: z.ZodObject & z.ZodType<Params>;
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
  /** The largest body, 1 by default. */
  bodyMib?: number;
  /** Makes the body a Buffer, whatever its content type. */
  takesFile?: boolean;
  /** 200 by default. */
  status?: number;
  /** Describes the reply's JSON. */
  reply?: z.ZodType;
  /** Other successes, by status. */
  otherReplies?: Record<number, { description: string; schema: z.ZodType }>;
  /** The refusal of another connector's connection or job. 409 `wrong_connector` by default. */
  wrongConnector?: Problem;
  /** Returns JSON or a download. Errors are answered as an action's are. */
  handle(
    context: RouteContext<Settings, Secrets>,
    request: RouteRequest<Params, Query, Body>,
  ): Promise<unknown>;
}

/** Infers the types of `handle`'s request from the schemas. */
export const defineRoute = <Settings, Secrets, Params, Query, Body>(
  route: Route<Settings, Secrets, Params, Query, Body>,
): Route<Settings, Secrets, Params, Query, Body> => route;

export const parametersIn = (path: string): string[] => path.match(/(?<=\/:)\w+/g) ?? [];

/**
 * Serves an action under `/connections/:name/…`, with POST by default. The path's other parameters
 * join the body as its input.
 */
export function actionRoute<Settings, Secrets>(
  action: Action<Settings, Secrets>,
  route: Pick<Route, 'path' | 'summary' | 'status'> & { method?: Route['method'] },
): Route<Settings, Secrets> {
  const input = action.input as z.ZodObject<Record<string, z.ZodType>>;
  const inPath = parametersIn(route.path).slice(1);
  const mask = Object.fromEntries(inPath.map((name) => [name, true])) as Record<string, never>;
  const rest = inPath.length > 0 ? input.omit(mask) : input;
  const body = rest.safeParse({}).success ? rest.prefault({}) : rest;
  return {
    method: 'POST',
    roles: action.roles,
    params: inPath.length > 0 ? input.pick(mask) : undefined,
    body: Object.keys(rest.shape).length > 0 ? body : undefined,
    reply: action.output,
    ...route,
    async handle(context, request: RouteRequest<{ name: string }, unknown, object | undefined>) {
      const { name, ...params } = request.params;
      return action.run(await context.connection(name), { ...request.body, ...params });
    },
  };
}

/**
 * Serves reports that take the same filters as files, under `/connections/:name/…` or `/jobs/:id/…`.
 * A second parameter in the path names the report. The first format is the default.
 */
export function reportRoute<Settings>(
  reports: Report<Settings>[],
  {
    formats = ['csv', 'xlsx'],
    ...route
  }: Pick<Route, 'path' | 'summary' | 'wrongConnector'> & { formats?: ExportFormat[] },
): Route<Settings> {
  const [owner = '', which] = parametersIn(route.path);
  const names = z.enum(reports.map(({ name }) => name));
  const format = z.enum(formats).default(formats[0] ?? 'csv');
  type Query = { format: ExportFormat; inLanguage?: Language };
  return {
    method: 'GET',
    roles: ['operator'],
    params: which ? z.object({ [which]: names }) : undefined,
    query: (reports[0]?.filters ?? z.object({}))
      .strict()
      .safeExtend({ format, inLanguage: inLanguageField }),
    ...route,
    async handle(context, { params, query }: RouteRequest<Record<string, string>, Query>) {
      const { format, inLanguage: language, ...filters } = query;
      const id = params[owner] as string;
      const job = route.path.startsWith('/jobs/') ? id : undefined;
      const report = reports.find(({ name }) => !which || name === params[which]);
      const connection = await (job ? context.connectionOfJob(job) : context.connection(id));
      return context.exportReport(connection, report as Report<Settings>, {
        format,
        job,
        filters,
        language,
      });
    },
  };
}
