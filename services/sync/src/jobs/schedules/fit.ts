import { durationMs, shortestTimeMs } from '@catraca/connector-kit';
import ms from 'ms';
import type { Profile } from '../../connections/profiles.js';
import type { Schedule } from './schedule.entity.js';

/** Names each schedule whose fewest possible calls take longer than its window under the limits. */
export function fitWarnings(
  { connector, budget }: Profile,
  schedules: Schedule[],
  accountCount: number,
): string[] {
  return schedules.flatMap(({ definition: { name, window, input } }) => {
    const perAccount = connector.callsPerAccount?.(connector.input.parse(input ?? {})) ?? 1;
    const calls = accountCount * perAccount;
    const neededMs = shortestTimeMs(budget.shared.rules, calls, budget.shared.margin);
    if (!window || neededMs < durationMs(window)) return [];
    return (
      `Schedule "${name}" cannot fit its window of ${window}: ` +
      `${calls} calls take at least ${ms(neededMs, { long: true })} under the limits.`
    );
  });
}
