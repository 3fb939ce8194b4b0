import { shareSlots } from './share-slots.js';

const job = (id, { credentialId = 'one', tasksAtOnce = 6, priority = 0 } = {}) => ({
  id,
  priority,
  setup: { budget: { credentialId, tasksAtOnce } },
});
const dealt = (...args) =>
  shareSlots(...args)
    .map(({ id }) => id)
    .join('');

test('jobs on one budget take turns until it is full', () => {
  expect(dealt([job('a'), job('b')], [], 100)).toBe('ababab');
});

test('a job with fewer tasks under way catches up first', () => {
  expect(dealt([job('a'), job('b')], [job('a'), job('a'), job('a')], 100)).toBe('bbb');
});

test('a full budget leaves the slots to others', () => {
  expect(dealt([job('a', { tasksAtOnce: 1 }), job('b', { credentialId: 'two' })], [], 4)).toBe(
    'abbb',
  );
});

test('work with a window goes first, and gets in although other work fills the budget', () => {
  const urgent = job('u', { priority: 10 });
  expect(dealt([job('a'), urgent], [], 4)).toBe('uuuu');
  expect(dealt([job('a'), urgent], Array(6).fill(job('a')), 2)).toBe('uu');
});
