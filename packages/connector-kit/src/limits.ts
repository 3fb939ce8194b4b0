import type { Rule } from '@catraca/limiter';
import ms from 'ms';

export { backoffMs, readRateLimitHeaders } from '@catraca/limiter';
export type { Cost, Limit, Rule, Settlement } from '@catraca/limiter';

/** `per` counts each account on its own. `budget` sets one of the connector's `sideBudgets`. */
export type ConnectionRule = Rule & { per?: 'account'; budget?: string };

const SHORTEST_PERIODS = { minute: '1m', hour: '1h', day: '1d', month: '28d' };

export function durationMs(text: string): number {
  return ms(text as ms.StringValue);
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
        return (Math.ceil(calls / limit) - 1) * durationMs(SHORTEST_PERIODS[rule.period]);
    }
  });
  return Math.max(0, ...times);
}
