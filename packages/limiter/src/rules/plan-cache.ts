import type { Plan } from './plan.js';
import { keySchema, type Limit, type Limits } from './schema.js';

const MAX_REMEMBERED_PLANS = 10_000;

type Fields = Record<string, unknown>;

/** The plans of requests that differ only in their keys. */
interface Family<Planned> {
  /** Copies, because a caller may edit its own. The limits have no keys. */
  terms: { limits: Partial<Limit>[]; options: unknown };
  model: Planned;
  byKeys: Map<unknown, Planned>;
}

/**
 * Equal requests share a plan, so they are sent to the store once a batch. Rules and options are
 * validated once, however many keys use them.
 */
export class PlanCache<Planned extends Plan> {
  private readonly families = new Map<string, Family<Planned>>();
  /** Most requests are like the one before, and comparing costs far less than writing JSON. */
  private latest: Family<Planned> | undefined;
  private size = 0;

  /** `make` validates the request, and throws if it is wrong. */
  get(limits: Limits, options: object, make: () => Planned): Planned {
    if (this.size >= MAX_REMEMBERED_PLANS) this.clear();
    const list = (Array.isArray(limits) ? limits : [limits]) as (Limit | undefined)[];
    const family = (this.latest = this.familyOf(list, options, make));
    if (!family) return make();
    const id = list.length === 1 ? list[0]?.key : JSON.stringify(keysOf(list));
    let plan = family.byKeys.get(id);
    if (!plan) {
      const keys = keysOf(list);
      plan = areValid(keys) ? withKeys(family.model, keys) : make();
      family.byKeys.set(id, plan);
      this.size++;
    }
    return plan;
  }

  private familyOf(
    list: (Limit | undefined)[],
    options: object,
    make: () => Planned,
  ): Family<Planned> | undefined {
    if (this.latest && hasTerms(list, options, this.latest)) return this.latest;
    const id = JSON.stringify({ limits: list.map((it) => ({ ...it, key: undefined })), options });
    if (this.families.has(id)) return this.families.get(id);

    const [model, terms] = [make(), JSON.parse(id) as Family<Planned>['terms']];
    // JSON leaves out what a class gives through getters, and would make different rules look alike.
    const isWhole = model.limits.every(({ rules }, at) => isSame(rules, terms.limits[at]?.rules));
    if (isWhole) this.families.set(id, { model, terms, byKeys: new Map() });
    return this.families.get(id);
  }

  private clear(): void {
    this.families.clear();
    this.latest = undefined;
    this.size = 0;
  }
}

const keysOf = (list: (Limit | undefined)[]): unknown[] => list.map((limit) => limit?.key);

function areValid(keys: unknown[]): keys is string[] {
  return keys.every((key, at) => keySchema.safeParse(key).success && keys.indexOf(key) === at);
}

function withKeys<Planned extends Plan>(model: Planned, keys: string[]): Planned {
  return { ...model, limits: model.limits.map((limit, at) => ({ ...limit, key: keys[at] })) };
}

function hasTerms(list: unknown[], options: object, { terms }: Family<Plan>): boolean {
  return (
    list.length === terms.limits.length &&
    list.every((limit, at) => isSame(limit, terms.limits[at], 'key')) &&
    isSame(options, terms.options)
  );
}

/** Whether `given` would be written as the same JSON as `kept`, but for one field of its own. */
function isSame(given: unknown, kept: unknown, ignored?: string): boolean {
  if (typeof kept !== 'object' || !kept || typeof given !== 'object' || !given)
    return given === kept;
  if (Array.isArray(kept)) {
    const isAsLong = Array.isArray(given) && given.length === kept.length;
    return isAsLong && kept.every((item, at) => isSame(given[at], item));
  }
  let unmatched = Object.keys(kept).length;
  for (const name in given) {
    const value = (given as Fields)[name];
    if (value === undefined || name === ignored) continue;
    if (!isSame(value, (kept as Fields)[name])) return false;
    unmatched--;
  }
  return unmatched === 0;
}
