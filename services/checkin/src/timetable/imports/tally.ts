import { groupBy } from '@catraca/platform';
import { isEqual } from 'es-toolkit';
import type { Class } from '../classes/class.entity.js';
import type { Meeting } from '../meetings/meeting.entity.js';
import type { OfferPlan } from '../sources/apply-offer.js';
import type { Match } from '../sources/match-listings.js';
import type { ClassChange, TimetableResult } from './import.schemas.js';

export type MeetingCounts = TimetableResult['meetings'];

export const noMeetings = (): MeetingCounts => ({
  created: 0,
  changed: 0,
  withdrawn: 0,
  unchanged: 0,
  kept: 0,
  overruled: 0,
  closed: 0,
});

/** What one transaction of an import does. */
export interface Tally {
  /** `change` is absent for a class that stays as it is. */
  classes: { stored: Class; change?: ClassChange }[];
  meetings: MeetingCounts;
  /** The codes of the new classes that share theirs with other terms. */
  newTerms: string[];
}

/** Undefined for a meeting of the class that the file says nothing of. */
function outcomeOf({ before, after, isOffered }: Match): keyof MeetingCounts | undefined {
  if (!before || (before.listed.state === 'withdrawn' && after.listed.state !== 'withdrawn'))
    return 'created';
  if (isEqual(before.listed, after.listed)) return isOffered ? 'unchanged' : undefined;
  return after.listed.state === 'withdrawn' ? 'withdrawn' : 'changed';
}

function count(matches: Match[], kept: Set<string>, settled: Map<string, Meeting>): MeetingCounts {
  const counts = noMeetings();
  for (const match of matches) {
    const { id, decision } = match.after;
    const outcome = kept.has(id) ? 'kept' : outcomeOf(match);
    if (!outcome) continue;
    counts[outcome] += 1;
    const cancelledBy = settled.get(id)?.cancelledBy;
    if (decision && cancelledBy !== 'withdrawn') counts.overruled += 1;
    if (cancelledBy === 'closure') counts.closed += 1;
  }
  return counts;
}

/** `settled` has every meeting of the plan, as closures and staff's decisions leave it. */
export function tally(plan: OfferPlan, settled: Map<string, Meeting>): Tally {
  const byClass = groupBy(plan.matches, (it) => it.after.classId);
  const { added, dropped } = plan.teachers;
  const withOtherTeachers = new Set([...added, ...dropped].map((it) => it.classId));
  const classes = plan.classes.map(({ before, after }): Tally['classes'][number] => {
    const { created, changed, withdrawn } = count(byClass.get(after.id) ?? [], plan.kept, settled);
    const fields: ClassChange['fields'] = [];
    if (before && before.name !== after.name) fields.push('name');
    if (before && withOtherTeachers.has(after.id)) fields.push('teacher');
    if (before && fields.length + created + changed + withdrawn === 0) return { stored: after };
    const action = before ? 'updated' : 'created';
    const meetings = { created, changed, withdrawn };
    return {
      stored: after,
      change: { action, key: after.code, name: after.name, fields, meetings },
    };
  });
  const newTerms = plan.classes.flatMap((it) => (it.isNewTerm ? it.after.code : []));
  return { classes, newTerms, meetings: count(plan.matches, plan.kept, settled) };
}
