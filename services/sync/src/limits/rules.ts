import { ruleSchema, type Rule } from '@catraca/limiter';
import ms from 'ms';
import { z } from 'zod';

export type ConnectionRule = Rule & { per?: 'account'; budget?: string };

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

export function durationMs(text: string): number {
  return ms(text as ms.StringValue);
}

/** Of rules that differ only in their limit, the lowest. */
export function strictest(rules: ConnectionRule[]): ConnectionRule[] {
  const shapeOf = ({ limit, ...shape }: ConnectionRule): string =>
    JSON.stringify(Object.entries(shape).sort());
  const loosestFirst = rules.toSorted((a, b) => b.limit - a.limit);
  return [...new Map(loosestFirst.map((rule) => [shapeOf(rule), rule])).values()];
}

export const countsRequests = (rule: Rule): boolean =>
  rule.kind === 'concurrency' || (rule.unit ?? 'requests') === 'requests';

/** The least time in which `calls` can be made from a fresh quota. */
export function shortestTimeMs(rules: readonly Rule[], calls: number, margin = 0): number {
  const times = rules.filter(countsRequests).map((rule) => {
    const limit = Math.max(1, Math.floor(rule.limit * (1 - margin)));
    switch (rule.kind) {
      case 'concurrency':
        return 0;
      case 'bucket':
        return ((calls - (rule.burst ?? 1)) / limit) * durationMs(rule.window);
      case 'rolling':
        return (Math.ceil(calls / limit) - 1) * durationMs(rule.window);
      case 'calendar':
        return (Math.ceil(calls / limit) - 1) * durationMs(`1 ${rule.period}`);
    }
  });
  return Math.max(0, ...times);
}
