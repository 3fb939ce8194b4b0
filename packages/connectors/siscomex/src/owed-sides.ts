import { canonicalJson, clock, DAY_MS, naturalId, valueAt, WEEK_MS } from '@catraca/connector-kit';
import { groupOf, revisionOf } from './declaration.js';
import { sideLabel, type SideCheck } from './marks.js';
import type { PortalTask, SideCall } from './settings.js';
import type { SideRead } from './side-step.js';

const MONTH_MS = 30 * DAY_MS;

/**
 * Linking an act may not move the revision, so acts are trusted only for a while: as long as the DU-E had
 * stood still when they were read. That keeps the many old DU-Es cheap.
 */
function hasExpired({ at, revision }: SideCheck): boolean {
  const stoodStillMs = at - Date.parse(revision) || 0;
  return clock.now() - at > Math.min(Math.max(stoodStillMs, WEEK_MS), MONTH_MS);
}

/** All the lists that the connection keeps of this DU-E. */
export function sidesOf({ settings }: PortalTask, number: string, detail: unknown): SideRead[] {
  const usual: SideCall[] = ['suspension', 'requirements'];
  const sides =
    settings.sideCalls ??
    (valueAt(detail, 'atosConcessoriosIsencao') ? [...usual, 'exemption'] : usual);
  const revision = revisionOf(detail) ?? naturalId(canonicalJson(detail));
  return sides.map((side) => ({ number, side, revision }));
}

/** Those not read for this revision, which covers ones that failed, and those that may have changed within it. */
export async function owedSides(
  task: PortalTask,
  number: string,
  detail: unknown,
): Promise<SideRead[]> {
  const isLive = groupOf(detail) !== 'cancelled';
  const owed = [];
  for (const read of sidesOf(task, number, detail)) {
    const check = await task.memory.recall<SideCheck>(sideLabel(number, read.side));
    const mayHaveChanged =
      check && (check.isUnsettled || (read.side !== 'requirements' && hasExpired(check)));
    if (check?.revision !== read.revision || (isLive && mayHaveChanged)) owed.push(read);
  }
  return owed;
}
