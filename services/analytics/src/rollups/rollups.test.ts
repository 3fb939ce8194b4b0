import { HOUR_MS } from '@catraca/platform';
import fc from 'fast-check';
import { blocksCovering } from './blocks.js';
import { dayOfDate, daysIn, hoursOfDay } from './calendar.js';
import { measureDay } from './measure-day.js';
import { pack, unpack } from './packed.js';
import { periodsOf } from './room-history.js';

test('blocks cover each day of a year once, in at most 33 rows', () => {
  fc.assert(
    fc.property(fc.integer({ min: -1000, max: 30_000 }), fc.nat(365), (from, more) => {
      const range = { from, to: from + more };
      const blocks = blocksCovering(range);
      const days = blocks.flatMap(({ day, span }) => daysIn({ from: day, to: day + span - 1 }));
      expect(days).toEqual(daysIn(range));
      expect(blocks.length).toBeLessThanOrEqual(33);
    }),
  );
});

test('packed numbers come back in order', () => {
  fc.assert(
    fc.property(fc.array(fc.maxSafeNat()), (numbers) => {
      const unpacked = [];
      unpack(pack(numbers), (number) => unpacked.push(number));
      expect(unpacked).toEqual(numbers.toSorted((a, b) => a - b));
    }),
  );
});

test.each([
  ['America/New_York', '2025-03-09', 23, 2, 0],
  ['America/New_York', '2025-11-02', 25, 1, 2],
  ['America/Sao_Paulo', '2018-11-04', 23, 0, 0],
  ['America/Sao_Paulo', '2019-02-16', 25, 23, 2],
])('in %s, %s has %i hours', (timeZone, date, length, oddHour, itsLength) => {
  const day = dayOfDate(date);
  const hours = hoursOfDay(day, timeZone);
  const stay = {
    start: hours[0].start - 1,
    end: hours[23].end + 1,
  };
  const { figures, hours: byHour } = measureDay({
    day,
    timeZone,
    history: periodsOf([{ timeZone, capacity: 1, version: 1 }]),
    stays: [stay],
    refusals: 0,
    studentNumbers: new Map(),
  });
  expect(figures).toMatchObject({
    visits: 0,
    peak: 1,
    seatMs: length * HOUR_MS,
    fullMs: length * HOUR_MS,
  });
  expect(byHour.seatMs[oddHour]).toBe(itsLength * HOUR_MS);
});
