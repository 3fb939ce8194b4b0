import { at, StudentLog, fact } from './campus.js';
import { rewriteVisit, voidVisit } from '../src/door/corrections/correct.js';

function rewrite(log, old, roomId, from, to?) {
  const fields = { roomId, checkedInAt: at(from), checkedOutAt: to && at(to) };
  const author = { studentId: 's', credentialId: 'staff', now: log.now };
  const timeline = log.timeline();
  rewriteVisit(timeline, old, fields, author);
  return log.store(timeline.derive()).shown;
}

const morning = () =>
  new StudentLog().add(fact('in', 'A', 9), fact('in', 'B', 10), fact('out', null, 11));

test('a correction may outlast the maximum stay, and holds against later uploads', () => {
  const log = new StudentLog().add(fact('in', 'A', 9), fact('in', 'A', 10));
  const [old] = log.visits;
  rewrite(log, old, 'A', 9, 23);
  expect(log.add(fact('out', 'A', 12), fact('in', 'B', 13)).shown).toEqual([['A', 9, 23, 'staff']]);
  expect(log.visits).toMatchObject([{ id: old.id, flags: ['corrected'] }]);
});

test('shortening a visit keeps a later return to the room', () => {
  const log = new StudentLog().add(fact('in', 'A', 8), fact('in', 'A', 14), fact('out', null, 16));
  expect(rewrite(log, log.visits[0], 'A', 8, 10)).toEqual([
    ['A', 8, 10, 'staff'],
    ['A', 14, 16, 'checkout'],
  ]);
});

test('a check-out is kept, and the visit before ends when the corrected one starts', () => {
  const log = morning();
  expect(rewrite(log, log.visits[1], 'library', 10.5)).toEqual([
    ['A', 9, 10.5, 'move'],
    ['library', 10.5, 11, 'checkout'],
  ]);
});

test('an automatic end is derived again for the new room', () => {
  const log = new StudentLog().add(fact('in', 'A', 9));
  expect(rewrite(log, log.visits[0], 'library', 9)).toEqual([['library', 9, 18, 'closing_time']]);
});

test('a new start keeps the scans that renewed the visit', () => {
  const log = new StudentLog().add(fact('in', 'A', 9), fact('in', 'A', 14));
  expect(rewrite(log, log.visits[0], 'A', 8)).toEqual([['A', 8, 26, 'max_stay']]);
});

test('voiding a mistaken move leaves the student where they were', () => {
  const log = morning();
  const timeline = log.timeline();
  voidVisit(timeline, log.visits[1]);
  expect(log.store(timeline.derive()).shown).toEqual([['A', 9, 11, 'checkout']]);
});

test('an added visit may touch its neighbours, and cut a forgotten one short', () => {
  const log = morning();
  rewrite(log, undefined, 'A', 8, 9);
  rewrite(log, undefined, 'B', 11, 12);
  expect(log.shown.map(([, from, to]) => [from, to])).toEqual([
    [8, 9],
    [9, 10],
    [10, 11],
    [11, 12],
  ]);
  expect(rewrite(new StudentLog().add(fact('in', 'A', 9)), undefined, 'B', 14, 15)).toEqual([
    ['A', 9, 14, 'move'],
    ['B', 14, 15, 'staff'],
  ]);
});

test.each([
  ['A', 8, 9.5],
  ['A', 10.25, 10.5],
  ['B', 10, 11],
  ['A', 9, 9.5],
  ['A', 8, undefined],
])('a visit to %s from %s to %s overlaps', (...visit) => {
  expect(() => rewrite(morning(), undefined, ...visit)).toThrow('overlap');
});

test('one correction cannot overlap another', () => {
  for (const [from, to] of [
    [8, 10],
    [10, 12],
    [9, 11],
  ]) {
    const log = new StudentLog();
    rewrite(log, undefined, 'A', 9, 11);
    expect(() => rewrite(log, undefined, 'A', from, to)).toThrow('overlap');
  }
});

test.each([
  [9, 8, 'before'],
  [101, undefined, 'future'],
  [9, 101, 'future'],
  [-200, 9, '7 days'],
])('%s to %s is impossible', (from, to, cause) => {
  expect(() => rewrite(new StudentLog(), undefined, 'A', from, to)).toThrow(cause);
});

test.each([
  ['an end', 10, ['A', 9, 10, 'staff']],
  ['no end', undefined, ['A', 9, 21, 'max_stay']],
])(
  'a visit that staff added with %s is the one that an upload of that moment began',
  (_, to, shown) => {
    const log = new StudentLog();
    rewrite(log, undefined, 'A', 9, to);
    const [added] = log.visits;
    expect(log.add(fact('in', 'A', 9)).shown).toEqual([shown]);
    log.add(fact('in', 'A', 8), fact('out', 'A', 9), fact('in', 'B', 9));
    expect(log.stored.get(added.id)).toEqual(added);
  },
);
