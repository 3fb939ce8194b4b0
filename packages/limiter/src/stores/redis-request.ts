import { keysOf, type Operation } from '../ledger/protocol.js';
import { periodAround, type Period } from '../rules/calendar.js';
import type { Plan } from '../rules/plan.js';

export interface RedisRequest {
  keys: string[];
  plans: object[];
  periods: Record<string, Period>;
  operations: object[];
}

/** Sends each plan once. Operations refer to it by position, from 1 as Lua counts. */
export function toRedisRequest(batch: Operation[], now: number): RedisRequest {
  const keys = new Set<string>();
  const positions = new Map<Plan, number>();
  const plans: object[] = [];
  const periods: Record<string, Period> = {};

  const addPlan = (plan: Plan): number => {
    const limits = plan.limits.map(({ key, checks }) => {
      keys.add(key);
      for (const check of checks) {
        if (check.kind !== 'calendar') continue;
        periods[check.calendar.id] = periodAround(check.calendar, now);
      }
      return { key, checks };
    });
    positions.set(plan, plans.push({ limits, cost: plan.cost, timing: plan.timing }));
    return plans.length;
  };

  const operations = batch.map((operation) => {
    if ('plan' in operation) {
      return { ...operation, plan: positions.get(operation.plan) ?? addPlan(operation.plan) };
    }
    for (const key of keysOf(operation)) keys.add(key);
    return operation;
  });
  return { keys: [...keys], plans, periods, operations };
}
