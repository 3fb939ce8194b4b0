import fc from 'fast-check';
import { planRun } from './plan-run.js';

const now = Date.parse('2026-01-25T12:00Z');
const ids = (prefix, count) => Array.from({ length: count }, (_, n) => `${prefix} ${n}`);
const options = { now, limit: 500, cursors: {}, includesFinished: false };

function answersOf({ orphan = 0, open = 0, recent = 0, older = 0, cancelled = 0, fresh = 0 }) {
  const group = (prefix, count, group, confirmedAt = NaN) =>
    ids(prefix, count).map((number) => [
      number,
      { group, confirmedAt, settledInvoices: [`key of ${number}`] },
    ]);
  const dues = new Map([
    ...group('open', open, 'open'),
    ...group('recent', recent, 'confirmed', now - 86_400_000),
    ...group('older', older, 'confirmed', now - 30 * 86_400_000),
    ...group('cancelled', cancelled, 'cancelled'),
  ]);
  const numbers = [...dues.keys(), ...ids('orphan', orphan)];
  const invoices = new Map(numbers.map((number) => [`key of ${number}`, [number]]));
  return { keys: [...invoices.keys(), ...ids('new', fresh)], invoices, dues };
}

function tally(work) {
  const counts = {};
  for (const [, id] of work) counts[id.split(' ')[0]] = (counts[id.split(' ')[0]] ?? 0) + 1;
  return counts;
}

test('975 unread DU-Es leave room for every other group, in the run and in its first hour', () => {
  const stored = answersOf({
    orphan: 975,
    open: 40,
    recent: 60,
    older: 2000,
    cancelled: 5,
    fresh: 900,
  });
  const { work } = planRun(stored, options);
  // The invoices of cancelled DU-Es are looked up again; the DU-Es themselves are not read.
  expect(tally(work)).toEqual({ orphan: 975, new: 900, open: 40, recent: 60, older: 400, key: 5 });
  expect(tally(work.slice(0, 12))).toEqual({
    orphan: 3,
    new: 3,
    key: 3,
    open: 1,
    recent: 1,
    older: 1,
  });
});

test('every live DU-E is refreshed within a bounded number of runs, even if none is ever answered', () => {
  const size = fc.integer({ min: 0, max: 60 });
  fc.assert(
    fc.property(
      size,
      size,
      size,
      fc.integer({ min: 10, max: 40 }),
      (open, recent, older, limit) => {
        const stored = answersOf({ open, recent, older });
        const seen = new Set();
        let cursors = {};
        const runs = Math.ceil(Math.max(open, recent, older) / Math.floor(limit / 3));
        for (let run = 0; run < runs; run += 1) {
          const plan = planRun(stored, { ...options, limit, cursors });
          expect(plan.work).toHaveLength(Math.min(limit, open + recent + older));
          for (const [, id] of plan.work) seen.add(id);
          ({ cursors } = plan);
        }
        expect(seen).toEqual(new Set(stored.dues.keys()));
      },
    ),
  );
});
