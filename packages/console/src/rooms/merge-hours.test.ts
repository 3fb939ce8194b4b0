import { mergeHours } from './merge-hours.js';

const hours = (text) =>
  (text.match(/[^;]+/g) ?? []).map((period) => {
    const [days, opens, closes] = period.trim().split(' ');
    return { days: days.split(','), opens, closes };
  });

test.each([
  [
    'different days of one period',
    'mon,tue,wed 08 18',
    'mon 08 12; tue,wed 08 18',
    'mon,tue 08 18',
    'mon 08 12; tue 08 18',
    false,
  ],
  ['a day added by each', '', 'mon 08 18', 'sat 08 18', 'mon,sat 08 18', false],
  ['the same day', 'mon 08 18', 'mon 08 12', 'mon 08 20; sat 08 12', 'mon,sat 08 12', true],
  ['always open here', 'mon 08 18', '', 'mon,sat 08 18', '', true],
  ['always open there', 'mon 08 18', 'mon,sat 08 18', '', 'mon,sat 08 18', true],
  ['each closing the other day', 'mon,tue 08 18', 'mon 08 18', 'tue 08 18', 'mon 08 18', true],
])('two edits of opening hours: %s', (_, base, mine, theirs, value, isClash) => {
  expect(mergeHours(hours(base), hours(mine), hours(theirs))).toEqual({
    value: hours(value),
    isClash,
  });
});
