import type { Operation } from '../ledger/protocol.js';
import { periodAround, type Period } from '../rules/calendar.js';
import type { Plan } from '../rules/plan.js';

/**
 * Building tables is most of what the script costs, so nothing is sent twice and lists are flat.
 * References are positions, from 1 as Lua counts.
 */
export interface RedisRequest {
  keys: string[];
  /** Plans without their keys. Thousands of accounts tend to share one. */
  shapes: object[];
  /** For each plan its shape, then each of its keys. */
  plans: number[];
  periods: Record<string, Period>;
  /** For each operation its name, its plan or key, and three arguments. */
  operations: unknown[];
}

/** Numbers its distinct items. */
class Positions<Item> extends Map<Item, number> {
  of(item: Item, onFirstSight?: (item: Item) => void): number {
    let position = this.get(item);
    if (position === undefined) {
      this.set(item, (position = this.size + 1));
      onFirstSight?.(item);
    }
    return position;
  }
}

const shapeIds = new WeakMap<Plan, string>();

export function toRedisRequest(batch: Operation[], now: number): RedisRequest {
  const request: RedisRequest = { keys: [], shapes: [], plans: [], periods: {}, operations: [] };
  const [keys, shapes, plans] = [new Positions<string>(), new Positions(), new Positions<Plan>()];

  const addShape = (plan: Plan): void => {
    request.shapes.push(shapeOf(plan));
    for (const check of plan.limits.flatMap(({ checks }) => checks)) {
      if (check.kind !== 'calendar') continue;
      request.periods[check.calendar.id] = periodAround(check.calendar, now);
    }
  };
  const addPlan = (plan: Plan): void => {
    if (!shapeIds.has(plan)) shapeIds.set(plan, JSON.stringify(shapeOf(plan)));
    request.plans.push(shapes.of(shapeIds.get(plan), () => addShape(plan)));
    for (const { key } of plan.limits) request.plans.push(keys.of(key));
  };

  for (const operation of batch) {
    const [first = false, second = false, third = false] = argumentsOf(operation);
    let subject = 0;
    if ('plan' in operation) subject = plans.of(operation.plan, addPlan);
    else if ('key' in operation) subject = keys.of(operation.key);
    request.operations.push(operation.op, subject, first, second, third);
  }
  return { ...request, keys: [...keys.keys()] };
}

function shapeOf({ limits, cost, timing }: Plan): object {
  return { checks: limits.map(({ checks }) => checks), cost, timing };
}

/** In the order of the parameters in lua/operations.lua. */
function argumentsOf(operation: Operation): unknown[] {
  switch (operation.op) {
    case 'take':
      return [operation.id, operation.seniorityMs, operation.patienceMs];
    case 'hit':
      return [operation.count, operation.wantsRooms];
    case 'arrive':
    case 'renew':
      return [operation.id];
    case 'settle':
      return [operation.id, operation.cost];
    case 'abandon':
      return [operation.id, operation.keepSlot];
    case 'block':
      return [operation.until];
    case 'throttle':
      return [operation.grantedAt, operation.stepMs, operation.callsPerStep];
    case 'unblock':
    case 'read':
    case 'lift':
      return [];
  }
}
