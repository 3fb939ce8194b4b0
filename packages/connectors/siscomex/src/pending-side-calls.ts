import { canonicalJson, clock, DAY_MS, naturalId, valueAt, WEEK_MS } from '@catraca/connector-kit';
import { groupOf, revisionOf } from './declaration.js';
import { sideLabel, type SideCheck } from './remembered.js';
import type { PortalTask, SideCall } from './settings.js';
import type { SideRead } from './side-step.js';

const MONTH_MS = 30 * DAY_MS;

/**
 * Linking an act may not change the revision, so acts are read again after a while: the revision's age
 * when they were last read, kept between a week and a month. Old DU-Es then cost few calls.
 */
function hasExpired({ at, revision }: SideCheck): boolean {
  const ageMs = at - Date.parse(revision) || 0;
  return clock.now() - at > Math.min(Math.max(ageMs, WEEK_MS), MONTH_MS);
}

/** All the lists that the connection keeps of this DU-E. */
export function sideCallsOf({ settings }: PortalTask, number: string, detail: unknown): SideRead[] {
  const usual: SideCall[] = ['suspension', 'requirements'];
  const sides =
    settings.sideCalls ??
    (valueAt(detail, 'atosConcessoriosIsencao') ? [...usual, 'exemption'] : usual);
  const revision = revisionOf(detail) ?? naturalId(canonicalJson(detail));
  return sides.map((side) => ({ number, side, revision }));
}

/** The lists to read now: those not yet read for this revision, and those that may have changed since. */
export async function pendingSideCalls(
  task: PortalTask,
  number: string,
  detail: unknown,
): Promise<SideRead[]> {
  const isLive = groupOf(detail) !== 'cancelled';
  const pending = [];
  for (const read of sideCallsOf(task, number, detail)) {
    const check = await task.memory.recall<SideCheck>(sideLabel(number, read.side));
    const mayHaveChanged =
      check && (check.isUnsettled || (read.side !== 'requirements' && hasExpired(check)));
    if (check?.revision !== read.revision || (isLive && mayHaveChanged)) pending.push(read);
  }
  return pending;
}
