import type { History, Scan, Visit } from '../history.js';
import { groupBy, isInDoubt, isSuccess, mayHaveActed, type Span } from './tools.js';

/**
 * When a visit opened and closed, as far as the clients' own clock can tell: after the request was
 * first sent, and before any reply showed it. The stored times only put a student's visits in order.
 */
export interface Stay {
  visit: Visit;
  opened: Span;
  closed: Span;
}

export const storedSpan = ({ checkedInAt, checkedOutAt }: Visit): Span => ({
  from: checkedInAt,
  to: checkedOutAt ?? Infinity,
});
export const surelyHeld = ({ opened, closed }: Stay): Span => ({
  from: opened.to,
  to: closed.from,
});
export const possiblyHeld = ({ opened, closed }: Stay): Span => ({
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

/** From a visit's own scans alone. A change that no scan explains is the other checks' to report. */
function stayOf(visit: Visit, named: Scan[], doubtful: Scan[]): Stay {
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

/** One student's stays follow each other, and a move ends one just as it starts the next. */
function narrow(stays: Stay[]): void {
  stays.forEach(({ visit, opened, closed }, index) => {
    const next = stays[index + 1];
    closed.from = Math.max(closed.from, opened.from);
    if (!next) return;
    if (visit.closedBy === 'move') closed.from = Math.max(closed.from, next.opened.from);
    next.opened.from = Math.max(next.opened.from, closed.from);
  });
  let next: Stay | undefined;
  for (const stay of stays.toReversed()) {
    stay.closed.to = Math.min(stay.closed.to, next?.opened.to ?? Infinity);
    stay.opened.to = Math.min(stay.opened.to, stay.closed.to);
    next = stay;
  }
}

export const visitIdOf = ({ attempts }: Scan): string =>
  attempts.find(isSuccess)?.reply?.checkInId ?? '';

/** Each student's stays, in order. */
export function staysByStudent({ scans, tables }: History): Stay[][] {
  const named = groupBy(scans, visitIdOf);
  const doubtful = groupBy(scans.filter(isInDoubt), ({ studentId }) => studentId);
  const inOrder = tables.visits.toSorted(
    (a, b) =>
      a.checkedInAt - b.checkedInAt ||
      storedSpan(a).to - storedSpan(b).to ||
      (a.id < b.id ? -1 : 1),
  );
  return [...groupBy(inOrder, ({ studentId }) => studentId)].map(([studentId, visits]) => {
    const stays = visits.map((it) =>
      stayOf(it, named.get(it.id) ?? [], doubtful.get(studentId) ?? []),
    );
    narrow(stays);
    return stays;
  });
}
