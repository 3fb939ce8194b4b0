import { daytimeZone } from './campus.js';

test('at any hour it is the working day somewhere for the campus', () => {
  const halfHours = Array.from({ length: 48 }, (_, n) => new Date(Date.UTC(2026, 5, 1, 0, 30 * n)));
  expect(halfHours.filter((now) => daytimeZone(now) === undefined)).toEqual([]);
});
