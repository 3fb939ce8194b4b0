import type { Connector } from '@catraca/connector-kit';
import { DAY_MS, fieldErrorsOf, StartupError, WORDING } from '@catraca/platform';
import { z } from 'zod';
import { connectionRulesSchema } from '../connections/rules.js';
import { toJsonSchema, wordsSchema } from '../hosting/descriptions.js';
import { listRoutes } from '../hosting/list-routes.js';
import { columnSchema, gridSchema } from '../hosting/reports/descriptions.js';
import { reportQuerySchema } from '../hosting/reports/reports.controller.js';
import type { Address } from '../hosting/route-controllers.js';
import { scheduleSchema } from '../jobs/schedules/schedule.schemas.js';

// A plug-in in JavaScript has had no compiler to check it. These texts are for its author.

const code = z.unknown().superRefine((value, context) => {
  if (typeof value !== 'function') context.addIssue('must be a function');
});
const schemaThat = (convert: (schema: z.ZodType) => unknown): z.ZodType =>
  z.unknown().superRefine((value, context) => {
    if (!(value instanceof z.ZodType)) return context.addIssue('must be a zod schema');
    try {
      JSON.stringify(convert(value));
    } catch (error) {
      context.addIssue(`cannot become a JSON Schema: ${(error as Error).message}`);
    }
  });
/** A form is drawn from it, and JSON must satisfy it, which rules out such types as Date. */
const schema = schemaThat((it) => z.toJSONSchema(it, { io: 'input' }));
const anySchema = schemaThat(toJsonSchema).optional();
const filters = schema.superRefine((value, context) => {
  if (!(value instanceof z.ZodObject)) return context.addIssue('must be a z.object()');
  const reserved = Object.keys(reportQuerySchema.shape).find((name) => name in value.shape);
  if (reserved) context.addIssue(`cannot have "${reserved}", which every report takes`);
});
const name = z.stringFormat('name', /^[a-z][\w-]{0,31}$/, {
  error: 'must be up to 32 letters, digits, hyphens or underscores, the first a small letter',
});
const named = { name, label: wordsSchema.optional() };
const roles = z.array(z.enum(['admin', 'operator', 'staff'])).min(1);
const milliseconds = z.int().min(1).max(DAY_MS);
const listOf = (item: z.ZodType<{ name: string }>): z.ZodType =>
  z
    .array(item)
    .superRefine((items, context) => {
      const names = items.map((it) => it.name);
      const twice = names.find((it, index) => names.indexOf(it) < index);
      if (twice) context.addIssue(`has two named "${twice}"`);
    })
    .optional();

const report = z
  .object({
    ...named,
    columns: z.record(z.string(), columnSchema),
    filters: filters.optional(),
    grid: gridSchema.optional(),
    files: listOf(z.object({ ...named, filters: filters.optional(), open: code })),
    notices: code.optional(),
    rows: code,
  })
  .superRefine(({ columns, grid }, context) => {
    const missing = grid && [...grid.down, grid.across, grid.cell].find((it) => !(it in columns));
    if (missing) context.addIssue(`has no column "${missing}" for its grid`);
  });
const collection = z.object({ name, scope: z.enum(['credential', 'connection']), dueAt: code });
const route = z.object({
  method: z.enum(['GET', 'POST', 'PUT', 'DELETE']),
  // An ingress sends only these prefixes to sync.
  path: z.stringFormat('path', /^\/(connections|connectors|jobs|projects)(\/(:\w+|[\w.-]+))+$/, {
    error: 'must be under /connections, /connectors, /jobs or /projects',
  }),
  roles,
  summary: z.string(),
  params: anySchema,
  query: anySchema,
  body: anySchema,
  reply: anySchema,
  handle: code,
});

const connectorSchema = z.object({
  ...named,
  hint: named.label,
  settings: schema,
  secrets: schema,
  input: schema,
  urls: code,
  secretUrls: code.optional(),
  credential: code,
  limits: connectionRulesSchema,
  sideBudgets: z.record(z.string(), connectionRulesSchema).optional(),
  call: z.object({ timeoutMs: milliseconds }),
  retry: z.object({ attempts: z.int().min(1), baseMs: milliseconds, maxMs: milliseconds }),
  schedules: listOf(scheduleSchema),
  rediscovers: code.optional(),
  steps: z.object({ start: code }).catchall(code),
  index: z.object({ version: z.int(), kinds: z.record(z.string(), code) }).optional(),
  reports: listOf(report),
  actions: listOf(z.object({ ...named, roles, input: schema, output: anySchema, run: code })),
  gateway: z
    .object({
      forward: code,
      isRead: code.optional(),
      loginUrls: code.optional(),
      account: code.optional(),
      secretHeaders: z.array(z.string().lowercase()).optional(),
      plainSecrets: z.array(z.string()).optional(),
      settle: code.optional(),
      example: code.optional(),
    })
    .optional(),
  upkeep: z.array(z.object({ collection, run: code })).optional(),
  lists: z.record(name, code).optional(),
  routes: z.array(route).optional(),
});

/** Whether some request would fit both. */
function overlap(a: Address, b: Address): boolean {
  const [these, those] = [a.path.split('/'), b.path.split('/')];
  const fits = (one: string, other = ''): boolean =>
    one === other || `${one[0]}${other[0]}`.includes(':');
  return (
    a.method === b.method &&
    these.length === those.length &&
    these.every((segment, index) => fits(segment, those[index]))
  );
}

function* faultsOf(candidate: unknown, others: Connector[], taken: Address[]): Generator<string> {
  const { error } = connectorSchema.safeParse(candidate, WORDING);
  for (const it of error ? fieldErrorsOf(error) : []) {
    yield it.field === 'body'
      ? 'What it exports is not a connector.'
      : `${it.field}: ${it.message}`;
  }
  if (error) return;
  const { name, lists = {}, routes = [] } = candidate as Connector;
  if (others.some((it) => it.name.toLowerCase() === name.toLowerCase())) {
    yield `name: "${name}" is taken by another connector`;
  }
  for (const [kind, reader] of Object.entries(lists)) {
    const owner = others.find((it) => (it.lists?.[kind] ?? reader) !== reader);
    if (owner) yield `lists: "${kind}" is taken by the connector ${owner.name}`;
  }
  const addresses = [...taken, ...listRoutes(others), ...others.flatMap((it) => it.routes ?? [])];
  for (const route of routes) {
    const other = addresses.find((it) => overlap(it, route));
    if (other) yield `routes: ${route.method} ${route.path} clashes with ${other.path}`;
    addresses.push(route);
  }
}

/** Refuses to start unless each is a sound connector. `taken` are the engine's own routes. */
export function checkConnectors(
  builtIn: Connector[],
  plugins: Map<string, unknown>,
  taken: Address[],
): Connector[] {
  const connectors: Connector[] = [];
  for (const [origin, candidate] of [...builtIn.map((it) => [it.name, it] as const), ...plugins]) {
    const faults = [...faultsOf(candidate, connectors, taken)];
    if (faults.length > 0) {
      throw new StartupError([`The connector ${origin} cannot be used:`, ...faults].join('\n  '));
    }
    connectors.push(candidate as Connector);
  }
  return connectors;
}
