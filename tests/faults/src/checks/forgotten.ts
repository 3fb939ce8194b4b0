import type { History, Visit } from '../history.js';
import { CLOCK_TOLERANCE_MS, differences, groupBy, timeOf } from './tools.js';
import { storedSpan, visitsBySource } from './visit-times.js';

/** The product's defaults for a classroom. */
export const SEAT_HOLD_MS = 45 * 60_000;
export const MAX_STAY_MS = 12 * 3_600_000;

/** Each of these students scanned in once, and out at most once. */
export function* everyUploadThereOnce(history: History): Iterable<string> {
  const { uploads } = history;
  for (const { scans, attempts } of uploads) {
    for (const [index, { key }] of scans.entries()) {
      const results = attempts.flatMap((it) => it.results?.[index] ?? []);
      if (results.length === 0) yield `${key} was never answered`;
      if (results.includes('rejected')) yield `${key} was rejected`;
      if (results.filter((it) => it === 'recorded').length > 1) yield `${key} was recorded twice`;
    }
  }

  const scans = uploads.flatMap((it) => it.scans);
  const exits = groupBy(
    scans.filter(({ direction }) => direction === 'out'),
    ({ studentId }) => studentId,
  );
  const expected = scans
    .filter(({ direction }) => direction === 'in')
    .map(({ studentId, roomId, scannedAt }) => {
      const left = exits.get(studentId)?.[0]?.scannedAt ?? null;
      return { studentId, roomId, entered: scannedAt, left };
    });
  const stored = visitsBySource(history).uploaded.map((visit) => {
    const { studentId, roomId, checkedInAt, checkedOutAt, closedBy } = visit;
    const left = closedBy === 'checkout' ? checkedOutAt : null;
    return { studentId, roomId, entered: checkedInAt, left };
  });
  yield* differences('the visit of', expected, stored, ({ studentId }) => studentId);
}

/** A full room gives a newcomer the seat of whoever was last seen longest ago, after their hold. */
function* displacementIsJust(visit: Visit, inRoom: Visit[], capacity: number): Iterable<string> {
  const at = storedSpan(visit).to;
  const what = `visit ${visit.id} was displaced at ${timeOf(at)}`;
  const stayed = inRoom.map(storedSpan).filter(({ from, to }) => from <= at && at < to);
  if (at - visit.checkedInAt < SEAT_HOLD_MS) yield `${what}, while its seat was held`;
  if (!stayed.some(({ from }) => from === at)) yield `${what}, when nobody came`;
  if (stayed.length < capacity) yield `${what}, when a seat was free`;
  if (stayed.some(({ from }) => from < visit.checkedInAt)) yield `${what}, before an older one`;
}

export function* forgottenVisitsEndByTheRule(history: History): Iterable<string> {
  const { rooms, tables, readAt } = history;
  const byRoom = groupBy(tables.visits, ({ roomId }) => roomId);
  for (const visit of visitsBySource(history).uploaded) {
    const { id, roomId, checkedInAt, checkedOutAt, closedBy } = visit;
    const dueAt = checkedInAt + MAX_STAY_MS;
    if (closedBy === 'checkout') continue;
    if ((checkedOutAt ?? readAt - CLOCK_TOLERANCE_MS) > dueAt) {
      yield `visit ${id} went on after it was due at ${timeOf(dueAt)}`;
    } else if (closedBy === 'displaced') {
      const capacity = rooms.find((room) => room.id === roomId)?.capacity ?? Infinity;
      yield* displacementIsJust(visit, byRoom.get(roomId) ?? [], capacity);
    } else if (checkedOutAt !== null && (closedBy !== 'max_stay' || checkedOutAt !== dueAt)) {
      yield `visit ${id} was ended by ${closedBy} at ${timeOf(checkedOutAt)}, and was due at ${timeOf(dueAt)}`;
    }
  }
}
