import { durationMs, type Cost, type Limit, type Rule } from '@catraca/connector-kit';
import { DAY_MS, type Credential } from '@catraca/platform';

const LONGEST_WINDOW_MS = 366 * DAY_MS;
/** Keeps 10 times 0.7 from being rounded down to 6. */
const ROUNDING_SLACK = 1e-9;

/**
 * One slot cannot be divided, so live calls take it in turns with jobs. After each they leave it
 * for longer than another replica takes to notice.
 */
const TAKING_TURNS: Rule = { kind: 'rolling', limit: 1, window: '60ms' };

const wholePart = (amount: number): number => Math.max(1, Math.floor(amount + ROUNDING_SLACK));

function windowOf(ms: number): string {
  const length = Math.min(Math.ceil(ms - ROUNDING_SLACK), LONGEST_WINDOW_MS);
  return length < DAY_MS ? `${length}ms` : `${Math.ceil(length / 1000)}s`;
}

/** A part of less than one call becomes one call in a longer window. */
function partOfRule(rule: Rule, fraction: number): Rule {
  const amount = rule.limit * fraction;
  const limit = wholePart(amount);
  if (rule.kind === 'concurrency' || rule.kind === 'calendar') return { ...rule, limit };
  const window = windowOf((durationMs(rule.window) * limit) / amount);
  if (rule.kind === 'rolling') return { ...rule, limit, ...(amount < 1 && { window }) };
  return { ...rule, limit, window, burst: wholePart((rule.burst ?? 1) * fraction) };
}

function partOf({ key, rules, margin = 0 }: Limit, owner: string, percent: number): Limit {
  const fraction = ((1 - margin) * percent) / 100;
  return { key: `${key}:${owner}`, rules: rules.map((rule) => partOfRule(rule, fraction)) };
}

function canEverFit(rule: Rule, cost: Cost = 1): boolean {
  if (rule.kind === 'concurrency') return true;
  const amounts: Record<string, number> = typeof cost === 'number' ? { requests: cost } : cost;
  const size = rule.kind === 'bucket' ? (rule.burst ?? 1) : rule.limit;
  return (amounts[rule.unit ?? 'requests'] ?? 0) <= size;
}

/** What all live calls may have of a limit. A call that is too costly for that part may still use the whole. */
function besideJobs(limit: Limit, percentKept: number, cost: Cost | undefined): Limit {
  const { key, rules } = partOf(limit, 'live', 100 - percentKept);
  const hasOneSlot = partOf(limit, 'live', 100).rules.some(
    (rule) => rule.kind === 'concurrency' && rule.limit === 1,
  );
  const fitting = rules.filter((rule) => canEverFit(rule, cost));
  return { key, rules: hasOneSlot ? [...fitting, TAKING_TURNS] : fitting };
}

/** The limits that a live call obeys besides `limits`: its token's share, and the room left for jobs. */
export function sharesOf(
  limits: Limit[],
  { id, sharePercent = 100 }: Credential,
  percentKeptForJobs: number,
  cost: Cost | undefined,
): Limit[] {
  return limits
    .flatMap((limit) => [
      ...(sharePercent < 100 ? [partOf(limit, `token:${id}`, sharePercent)] : []),
      ...(percentKeptForJobs > 0 ? [besideJobs(limit, percentKeptForJobs, cost)] : []),
    ])
    .filter(({ rules }) => rules.length > 0);
}
