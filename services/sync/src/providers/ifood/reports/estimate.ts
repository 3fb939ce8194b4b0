import { shortestTimeMs, type Limit } from '@catraca/connector-kit';
import { daysIn } from '../dates.js';
import { windowsFor } from '../plan.js';
import type { Input } from '../settings.js';
import type { Estimate } from './report.schemas.js';

export interface Workload {
  input: Input;
  today: string;
  shops: number;
  salesPerWeek: number;
  pageSize: number;
  isDistributed: boolean;
}

/** At worst a distributed application has a grant per shop, and each needs renewing. */
export function estimate(work: Workload, budgets: { data: Limit; token: Limit }): Estimate {
  const { input, today, shops, salesPerWeek, pageSize, isDistributed } = work;
  const pages = input.feeds.flatMap((feed) =>
    windowsFor(feed, input, today).map((window) => {
      const sales = feed === 'sales' ? (salesPerWeek * daysIn(window)) / 7 : 0;
      return Math.max(1, Math.ceil(sales / pageSize));
    }),
  );
  const calls = shops * pages.reduce((sum, count) => sum + count, 0);
  const tokenCalls = isDistributed ? shops : 1;
  const timeFor = (count: number, { rules, margin }: Limit): number =>
    shortestTimeMs(rules, count, margin);
  const shortestMs = Math.max(timeFor(calls, budgets.data), timeFor(tokenCalls, budgets.token));
  return { shops, calls, tokenCalls, minutes: Math.ceil(shortestMs / 60_000) };
}
