import { z } from 'zod';
import { parseOption } from '../errors.js';
import { planRequest, type InboundLimiterOptions } from '../inbound/inbound-limiter.js';
import { rulesSchema, type Cost, type Rule } from '../rules/schema.js';
import type { HttpRequest } from './client-address.js';

type Chosen<Request, Value> = (request: Request) => Value | Promise<Value>;

/** Without a `store`, each process counts in its own memory. */
export interface RateLimitOptions<Request = HttpRequest> extends Partial<InboundLimiterOptions> {
  /** What each client may do. Any rule but `concurrency`. */
  rules: readonly Rule[] | Chosen<Request, readonly Rule[]>;
  /** Keeps these counts apart from others in the `store`, and so is required with one. */
  name?: string;
  /** Names the client, such as a user whom you have authenticated. If nothing, its address does. */
  key?: Chosen<Request, string | string[] | number | null | undefined>;
  /** One request by default. */
  cost?: Cost | Chosen<Request, Cost>;
  /** A request for which this is true is neither counted nor refused. */
  skip?: Chosen<Request, boolean>;
}

const functionSchema = z.custom((value) => typeof value === 'function', 'Expected a function');

/** The limiter checks the options that are passed on to it. */
const optionsSchema = z
  .looseObject({
    name: z
      .string()
      .regex(/^[\w.:-]{1,64}$/, 'Expected a short name such as "login"')
      .optional(),
    key: functionSchema.optional(),
    skip: functionSchema.optional(),
  })
  .refine(({ store, name }) => store === undefined || name !== undefined, {
    path: ['name'],
    error: 'Required with a store, to keep these counts apart from others in it',
  });

/** So that a mistake stops the start, and not each request. */
export function checkOptions<Request>(options: RateLimitOptions<Request>): void {
  parseOption('options', optionsSchema, options);
  const { rules, cost } = options;
  if (typeof rules === 'function') return;
  const checked = parseOption('options.rules', rulesSchema, rules);
  const units = checked.flatMap((rule) => ('unit' in rule && rule.unit ? [rule.unit] : []));
  const smallest = Object.fromEntries(units.map((unit) => [unit, 1]));
  planRequest({ key: 'any', rules }, typeof cost === 'function' ? smallest : cost);
}
