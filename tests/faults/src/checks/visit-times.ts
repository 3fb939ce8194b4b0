import type { History, Scan, Visit } from '../history.js';
import { groupBy, isInDoubt, isSuccess, mayHaveActed, type Span } from './tools.js';

/**
 * When a visit opened and closed, as far as the clients' own clock can tell: after the request was
 * first sent, and before any reply showed it. The stored times only put a student's visits in order.
 */
export interface VisitTimes {
  visit: Visit;
  opened: Span;
  closed: Span;
}

export const storedSpan = ({ checkedInAt, checkedOutAt }: Visit): Span => ({
  from: checkedInAt,
  to: checkedOutAt ?? Infinity,
});
export const surelyHeld = ({ opened, closed }: VisitTimes): Span => ({
  from: opened.to,
  to: closed.from,
});
export const possiblyHeld = ({ opened, closed }: VisitTimes): Span => ({
  from: opened.from,
  to: closed.to,
});

const attemptsOf = (scans: Scan[]): Scan['attempts'] => scans.flatMap((scan) => scan.attempts);
const firstSent = (scans: Scan[]): number =>
  Math.min(
    ...attemptsOf(scans)
      .filter(mayHaveActed)
      .map(({ sentAt }) => sentAt),
  );
const firstTold = (scans: Scan[]): number =>
  Math.min(
    ...attemptsOf(scans)
      .filter(isSuccess)
      .map(({ endedAt }) => endedAt),
  );

/** Bounds the times by this visit's own scans. Other checks report a change that no scan explains. */
function timesOf(visit: Visit, named: Scan[], doubtful: Scan[]): VisitTimes {
  const sentAfter = (told: Scan[], roomId: string | null): number => {
    const causes = told.length > 0 ? told : doubtful.filter((scan) => scan.roomId === roomId);
    return causes.length > 0 ? firstSent(causes) : -Infinity;
  };
  const entries = named.filter(({ attempts }) => attempts.some(({ status }) => status === 201));
  const exits = named.filter(({ roomId }) => roomId === null);
  const opened = { from: sentAfter(entries, visit.roomId), to: firstTold(named) };
  if (visit.checkedOutAt === null)
    return { visit, opened, closed: { from: Infinity, to: Infinity } };

  // Each scan that was answered with this visit found it still open.
  const stillOpenAt = Math.max(...named.map((scan) => firstSent([scan])));
  const askedAt = visit.closedBy === 'checkout' ? sentAfter(exits, null) : -Infinity;
  return { visit, opened, closed: { from: Math.max(stillOpenAt, askedAt), to: firstTold(exits) } };
}

/** Tightens the bounds: a student's visits never overlap, and a move ends one as it starts the next. */
function narrow(timeline: VisitTimes[]): void {
  timeline.forEach(({ visit, opened, closed }, index) => {
    const next = timeline[index + 1];
    closed.from = Math.max(closed.from, opened.from);
    if (!next) return;
    if (visit.closedBy === 'move') closed.from = Math.max(closed.from, next.opened.from);
    next.opened.from = Math.max(next.opened.from, closed.from);
  });
  let next: VisitTimes | undefined;
  for (const times of timeline.toReversed()) {
    times.closed.to = Math.min(times.closed.to, next?.opened.to ?? Infinity);
    times.opened.to = Math.min(times.opened.to, times.closed.to);
    next = times;
  }
}

export const visitIdOf = ({ attempts }: Scan): string =>
  attempts.find(isSuccess)?.reply?.checkInId ?? '';

/** A student's scans are either all live or all uploaded. */
export function visitsBySource({ uploads, tables }: History): Record<'live' | 'uploaded', Visit[]> {
  const offline = new Set(uploads.flatMap(({ scans }) => scans.map((it) => it.studentId)));
  return {
    live: tables.visits.filter(({ studentId }) => !offline.has(studentId)),
    uploaded: tables.visits.filter(({ studentId }) => offline.has(studentId)),
  };
}

/** Each student's live visits, in order. */
export function timesByStudent(history: History): VisitTimes[][] {
  const { scans } = history;
  const named = groupBy(scans, visitIdOf);
  const doubtful = groupBy(scans.filter(isInDoubt), ({ studentId }) => studentId);
  const inOrder = visitsBySource(history).live.toSorted(
    (a, b) =>
      a.checkedInAt - b.checkedInAt ||
      storedSpan(a).to - storedSpan(b).to ||
      (a.id < b.id ? -1 : 1),
  );
  return [...groupBy(inOrder, ({ studentId }) => studentId)].map(([studentId, visits]) => {
    const timeline = visits.map((it) =>
      timesOf(it, named.get(it.id) ?? [], doubtful.get(studentId) ?? []),
    );
    narrow(timeline);
    return timeline;
  });
}
