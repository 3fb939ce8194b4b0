import { isAutomaticClosing } from '@catraca/events';
import { invalidField, message, Problem } from '@catraca/platform';
import type { Ending } from '../../campus/visits/lifecycle.js';
import { LONGEST_VISIT_MS, type Flag, type Visit } from '../../campus/visits/visit.entity.js';
import { CLOCK_TOLERANCE_MS } from '../scan-times.js';
import { newFact, type Fact } from '../scan.entities.js';
import type { Stamp } from '../schedule/timetabled.js';
import type { Revision } from '../store-revisions.js';
import type { Timeline } from '../timeline/timeline.js';

/** A correction changes facts, so that it still holds when an upload derives the visits again. */
interface Amendment {
  visit: Visit;
  added: Fact[];
  superseded: Fact[];
}

/** An absent `checkedOutAt` keeps the end, and null leaves it to later scans or the clock. */
export interface VisitFields extends Pick<Visit, 'roomId' | 'checkedInAt'> {
  checkedOutAt?: number | null;
  stamp?: Stamp;
}

interface Author {
  studentId: string;
  credentialId: string;
  now: number;
}

function notInFuture(field: string, time: number, now: number): number {
  if (time > now + CLOCK_TOLERANCE_MS)
    throw invalidField(field, message('in_the_future', 'must not be in the future'));
  return Math.min(time, now);
}

/** If staff give no end, an automatic one is derived again, and any other is kept. */
function endingOf(
  { checkedOutAt }: VisitFields,
  old: Visit | undefined,
  now: number,
): Ending | null {
  if (checkedOutAt === null) return null;
  if (checkedOutAt !== undefined)
    return { at: notInFuture('checkedOutAt', checkedOutAt, now), by: 'staff' };
  if (!old?.closedBy || isAutomaticClosing(old.closedBy)) return null;
  return { at: old.checkedOutAt ?? now, by: old.closedBy };
}

function staffFact(fields: VisitFields, old: Visit | undefined, { now, ...author }: Author): Fact {
  const scannedAt = notInFuture('checkedInAt', fields.checkedInAt, now);
  const ending = endingOf(fields, old, now);
  const lengthMs = (ending?.at ?? scannedAt) - scannedAt;
  if (lengthMs < 0)
    throw invalidField(
      'checkedOutAt',
      message('ends_before_start', 'must not be before checkedInAt'),
    );
  if (lengthMs > LONGEST_VISIT_MS)
    throw invalidField(
      'checkedOutAt',
      message('visit_too_long', 'must be within 7 days of checkedInAt'),
    );
  const flags = [...new Set<Flag>([...(old?.flags ?? []), 'corrected'])];
  const entry = { roomId: fields.roomId, direction: 'in', source: 'staff' } as const;
  return newFact({ ...author, ...entry, ...fields.stamp, scannedAt, ending, flags });
}

function factsOf(timeline: Timeline, { id }: Visit): Fact[] {
  return [...timeline.derive().visitOf].flatMap(([fact, visit]) => (visit.id === id ? fact : []));
}

/**
 * A scan back in after a shortened visit's new end was a return, and starts a visit of its own. If
 * staff fixed no end, later scans into the same room still renew the visit.
 */
function factsReplaced(
  timeline: Timeline,
  old: Visit,
  { roomId, scannedAt, ending }: Fact,
): Fact[] {
  const facts = factsOf(timeline, old);
  const renews = (it: Fact): boolean =>
    it !== facts[0] && it.direction === 'in' && it.roomId === roomId && it.scannedAt > scannedAt;
  if (!ending) return facts.filter((it) => !renews(it));
  const comeback = facts.findIndex((it) => it.direction === 'in' && it.scannedAt > ending.at);
  return comeback > 0 ? facts.slice(0, comeback) : facts;
}

/** A correction may shorten another visit, but not empty it or move its start or check-out. */
function isDamaged({ before, after }: Revision): boolean {
  if (!before) return false;
  const wasEndSeen = before.closedBy === 'checkout' || before.closedBy === 'staff';
  const isCut = (after.checkedOutAt ?? Infinity) < (before.checkedOutAt ?? Infinity);
  return (
    after.voided ||
    after.checkedInAt > before.checkedInAt ||
    (isCut && (wasEndSeen || after.checkedOutAt === after.checkedInAt))
  );
}

/** Adds a visit, or puts it in the place of `old`. */
export function rewriteVisit(
  timeline: Timeline,
  old: Visit | undefined,
  fields: VisitFields,
  author: Author,
): Amendment {
  const fact = staffFact(fields, old, author);
  const superseded = old ? factsReplaced(timeline, old, fact) : [];
  for (const it of superseded) it.superseded = true;
  timeline.amend(fact, old);

  const { revisions, visitOf } = timeline.derive();
  const visit = visitOf.get(fact) as Visit;
  // An addition must not take over a visit that exists, nor be cut short by another correction.
  const clash = revisions.find((it) => (it.after === visit ? it.before !== old : isDamaged(it)));
  const isWhole = !fact.ending || fact.ending.at === visit.checkedOutAt;
  if (clash || !isWhole || !(old ?? revisions.some(({ after }) => after === visit))) {
    const id = clash?.after.id;
    const said = id
      ? message(
          'overlaps_visit',
          `That would overlap visit ${id} of this student. Correct it first.`,
          { id },
        )
      : message(
          'visit_overlaps',
          'That would overlap another visit of this student. Correct it first.',
        );
    throw new Problem(409, 'visit_overlaps', said);
  }
  return { visit, added: [fact], superseded };
}

/** The check-out is kept: without the mistaken check-in, it ends the visit before. */
export function voidVisit(timeline: Timeline, old: Visit): Amendment {
  const superseded = factsOf(timeline, old).filter(({ direction }) => direction === 'in');
  for (const it of superseded) it.superseded = true;
  const { revisions } = timeline.derive();
  const visit = revisions.find(({ before }) => before === old)?.after ?? old;
  return { visit, added: [], superseded };
}
