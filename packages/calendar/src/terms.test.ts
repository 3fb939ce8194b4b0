import { termsOf } from './terms.js';

const [HOUR, WEEK] = [3_600_000, 7 * 86_400_000];
const meeting = (week) => ({ start: week * WEEK, end: week * WEEK + 2 * HOUR });
const weekly = (first, count, every = 1) =>
  Array.from({ length: count }, (_, at) => meeting(first + at * every));
const row = (first, weeks) => ({ start: first * WEEK, end: (first + weeks) * WEEK });

test.each([
  ['two semesters, three weeks apart', [...weekly(0, 18), ...weekly(21, 18)], [0, 21]],
  ['the first month of the next one', [...weekly(0, 18), ...weekly(21, 5)], [0, 21]],
  [
    'a recess in each',
    [...weekly(0, 9), ...weekly(12, 8), ...weekly(24, 8), ...weekly(35, 9)],
    [0, 24],
  ],
  ['an exam a month after the last class', [...weekly(0, 22), meeting(26)], [0]],
  ['a monthly seminar', weekly(0, 10, 4), [0]],
  ['a short course, given twice', [...weekly(0, 2), ...weekly(20, 2)], [0, 20]],
  ['a year with no holidays', weekly(0, 40), [0]],
  ["a year's row, and a semester's within it", [row(0, 42), row(22, 20)], [0]],
  ['rows of two semesters that touch', [row(0, 18), row(17, 18)], [0, 17]],
  ["rows of a semester's halves", [row(0, 9), row(9, 9)], [0]],
])('%s', (_, times, weeks) => {
  expect(termsOf(times.toReversed()).map(({ start }) => start / WEEK)).toEqual(weeks);
});
