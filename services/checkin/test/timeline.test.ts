import fc from 'fast-check';
import { at, StudentLog, fact } from './campus.js';

const shown = (...facts) => new StudentLog().add(...facts).shown;

test('entering on Monday at 09:00 and on Tuesday at 09:05 is two visits', () => {
  expect(shown(fact('in', 'A', 9), fact('in', 'A', 33.25), fact('out', 'A', 34))).toEqual([
    ['A', 9, 21, 'max_stay'],
    ['A', 33.25, 34, 'checkout'],
  ]);
});

test('22:00 to 02:00 is one visit', () => {
  expect(shown(fact('in', 'A', 22), fact('in', 'A', 25), fact('out', 'A', 26))).toEqual([
    ['A', 22, 26, 'checkout'],
  ]);
});

test.each([
  [null, 20.99, [20.99, 'checkout']],
  [null, 21, [18, 'closing_time']],
  ['A', 19, [18, 'closing_time']],
])('after closing time, a check-out at door %s at %s ends the visit as %j', (door, hours, end) => {
  expect(shown(fact('in', 'library', 9), fact('out', door, hours))).toEqual([
    ['library', 9, ...end],
  ]);
});

test('scanning in again renews the maximum stay, up to the longest visit', () => {
  const scans = Array.from({ length: 18 }, (_, n) => fact('in', 'A', 10 * n));
  expect(new StudentLog(at(500)).add(...scans).shown).toEqual([
    ['A', 0, 168, 'max_stay'],
    ['A', 170, 182, 'max_stay'],
  ]);
});

test('a visit stays open until its maximum stay ends', () => {
  expect(new StudentLog(at(20.99)).add(fact('in', 'A', 9)).shown).toEqual([['A', 9, null, null]]);
});

test("a check-out at another room's door leaves the visit alone", () => {
  expect(shown(fact('in', 'A', 9), fact('out', 'B', 10), fact('out', null, 11))).toEqual([
    ['A', 9, 11, 'checkout'],
  ]);
});

test('two scans with one time are a short visit, or a return if the student was inside', () => {
  expect(shown(fact('in', 'A', 9), fact('out', 'A', 9))).toEqual([['A', 9, 9, 'checkout']]);
  expect(shown(fact('in', 'A', 8), fact('in', 'A', 9), fact('out', 'A', 9))).toEqual([
    ['A', 8, 9, 'checkout'],
    ['A', 9, 21, 'max_stay'],
  ]);
});

test('live scans keep their order when the clock of a replica is behind', () => {
  const live = [
    fact('in', 'A', 8, 'live'),
    fact('out', null, 9.5, 'live'),
    fact('in', 'A', 9, 'live'),
  ];
  expect(new StudentLog(at(10)).add(...live).shown.at(-1)).toEqual(['A', 9, null, null]);
});

test('a visit keeps its id when it is retimed or split, and the later of two that merge is voided', () => {
  const log = new StudentLog().add(fact('in', 'A', 10), fact('in', 'A', 12));
  const [{ id }] = log.visits;
  log.add(fact('in', 'A', 9), fact('out', 'A', 11));
  expect(log.visits).toMatchObject([
    { id, checkedInAt: at(9), version: 2 },
    { checkedInAt: at(12), version: 1 },
  ]);

  const merging = new StudentLog().add(fact('in', 'A', 0), fact('in', 'A', 13));
  merging.add(fact('in', 'A', 11));
  expect(merging.shown).toEqual([['A', 0, 25, 'max_stay']]);
  expect([...merging.stored.values()].filter(({ voided }) => voided)).toHaveLength(1);
});

test('scans give the same visits in any order, one at a time or together', () => {
  const scan = fc.tuple(
    fc.constantFrom('in', 'out'),
    fc.constantFrom('A', 'B', 'library'),
    fc.nat(40),
  );
  const orders = fc
    .array(scan, { maxLength: 14 })
    .chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    );
  fc.assert(
    fc.property(orders, ([scans, shuffled]) => {
      const together = new StudentLog(at(41)).add(...scans.map((it) => fact(...it)));
      const singly = new StudentLog(at(41));
      for (const it of shuffled) singly.add(fact(...it));
      expect(singly.shown.sort()).toEqual(together.shown.sort());
      expect(singly.timeline().derive().revisions).toEqual([]);
      expect(singly.visits.filter((it) => it.openStudentId).length).toBeLessThanOrEqual(1);
    }),
    { seed: 7, numRuns: 500 },
  );
});
