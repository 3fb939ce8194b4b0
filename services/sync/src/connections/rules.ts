import type { ConnectionRule } from '@catraca/connector-kit';
import { ruleSchema } from '@catraca/limiter';
import { z } from 'zod';

const per = z.literal('account').optional().describe('Counts each account on its own.');
const budget = z
  .string()
  .max(32)
  .optional()
  .describe('Sets a budget that the provider counts apart from data calls, such as "token".');
const [first, ...others] = ruleSchema.options.map((rule) =>
  (rule as z.ZodObject).extend({ per, budget }),
);

export const connectionRulesSchema = z
  .array(z.discriminatedUnion('kind', [first as z.ZodObject, ...others]))
  .max(8) as unknown as z.ZodType<ConnectionRule[]>;

/** Of rules that differ only in their limit, the lowest. */
export function strictest(rules: ConnectionRule[]): ConnectionRule[] {
  const shapeOf = ({ limit, ...shape }: ConnectionRule): string =>
    JSON.stringify(Object.entries(shape).sort());
  const loosestFirst = rules.toSorted((a, b) => b.limit - a.limit);
  return [...new Map(loosestFirst.map((rule) => [shapeOf(rule), rule])).values()];
}
