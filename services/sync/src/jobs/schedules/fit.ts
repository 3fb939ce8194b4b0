import { durationMs, shortestTimeMs } from '@catraca/connector-kit';
import { message, MINUTE_MS, type Message } from '@catraca/platform';
import ms from 'ms';
import type { Setup } from '../../connections/setups.js';
import type { Schedule } from './schedule.entity.js';

/** Names each schedule whose fewest possible calls take longer than its window under the limits. */
export function fitWarnings(
  { connector, budget }: Setup,
  schedules: Schedule[],
  accountCount: number,
): Message[] {
  return schedules.flatMap(({ definition: { name, window, input } }) => {
    const perAccount = connector.callsPerAccount?.(connector.input.parse(input ?? {})) ?? 1;
    const calls = accountCount * perAccount;
    const neededMs = shortestTimeMs(budget.shared.rules, calls, budget.shared.margin);
    if (!window || neededMs < durationMs(window)) return [];
    const needed = ms(neededMs, { long: true });
    return message(
      'schedule_does_not_fit',
      `Schedule "${name}" cannot fit its window of ${window}: ` +
        `${calls} calls take at least ${needed} under the limits.`,
      { name, window, calls, minutes: Math.ceil(neededMs / MINUTE_MS) },
    );
  });
}
