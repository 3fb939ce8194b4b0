import type { Collection } from '@catraca/connector-kit';
import type { BedrockTask } from './settings.js';
import type { Usage } from './tokens.js';

/** The most that a call can cost, set aside until Bedrock says what it did cost. */
interface Hold {
  tokens: number;
  /** False while the call waits for its permit. */
  isSent: boolean;
  /** After that the call is lost. If it was sent, its hold stays for good: it may have been paid for. */
  awaitedUntil: number;
}

/** The tokens that one job has spent. */
export interface Spending extends Usage {
  /** By the id of the call. */
  holds: Record<string, Hold>;
  /** The cap that stopped the job. A higher one lets it go on. */
  stoppedAtCap: number | null;
}

export const NOTHING_SPENT: Spending = { input: 0, output: 0, holds: {}, stoppedAtCap: null };

/** A job has one entry, so all its calls, on any replica, change it in turn. */
const SPENDING: Collection<Spending> = { name: 'spending', scope: 'job' };
const KEY = 'tokens';

export async function spendingOf({ state }: BedrockTask): Promise<Spending> {
  return (await state(SPENDING).get(KEY)) ?? NOTHING_SPENT;
}

export async function changeSpending(
  { state }: BedrockTask,
  change: (spending: Spending) => Spending,
  options?: { outlastsOutage: boolean },
): Promise<Spending> {
  const changed = await state(SPENDING).change(KEY, (it = NOTHING_SPENT) => change(it), options);
  return changed as Spending;
}

const sumOf = (holds: Hold[]): number => holds.reduce((sum, { tokens }) => sum + tokens, 0);

export const unconfirmedTokens = ({ holds }: Spending): number =>
  sumOf(Object.values(holds).filter(({ isSent }) => isSent));

export const hasStopped = ({ stoppedAtCap }: Spending, cap: number): boolean =>
  stoppedAtCap !== null && cap <= stoppedAtCap;

/**
 * Adds or renews a call's hold if it fits, and stops the job if it never can. It does neither while the
 * call may yet fit, once those under way have given back what they did not use.
 */
export function withHold(
  before: Spending,
  id: string,
  hold: Hold,
  { cap, now }: { cap: number; now: number },
): Spending {
  const kept = Object.entries(before.holds).filter(([, it]) => it.isSent || it.awaitedUntil > now);
  const spending = { ...before, holds: Object.fromEntries(kept) };
  if (!spending.holds[id]) {
    const room = cap - spending.input - spending.output - hold.tokens;
    const holds = Object.values(spending.holds);
    const lost = holds.filter(({ awaitedUntil }) => awaitedUntil <= now);
    if (hasStopped(spending, cap) || sumOf(lost) > room) return { ...spending, stoppedAtCap: cap };
    if (sumOf(holds) > room) return spending;
  }
  return { ...spending, holds: { ...spending.holds, [id]: hold } };
}

/** Replaces a hold by what its call cost, or marks it lost if that is unknown. Doing so twice is safe. */
export function settled(spending: Spending, id: string, usage: Usage | undefined): Spending {
  const { [id]: hold, ...holds } = spending.holds;
  if (!hold) return spending;
  if (!usage) return { ...spending, holds: { ...holds, [id]: { ...hold, awaitedUntil: 0 } } };
  const [input, output] = [spending.input + usage.input, spending.output + usage.output];
  return { ...spending, holds, input, output };
}
