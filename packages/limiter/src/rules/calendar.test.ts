import { periodAround } from './calendar.js';

const MINUTE_MS = 60_000;

describe.each([
  ['America/New_York', '2026-03-08'],
  ['America/New_York', '2026-11-01'],
  ['America/Sao_Paulo', '2018-11-04'],
  ['America/Sao_Paulo', '2019-02-17'],
  ['America/Havana', '2025-11-02'],
  ['Australia/Lord_Howe', '2026-04-05'],
  ['Australia/Lord_Howe', '2026-10-04'],
  ['Pacific/Chatham', '2026-04-05'],
  ['Pacific/Chatham', '2026-09-27'],
  ['Antarctica/Troll', '2026-10-25'],
])('as clocks change in %s on %s', (timeZone, date) => {
  const from = Date.parse(date) - 14 * 60 * MINUTE_MS;
  const times = Array.from({ length: 28 }, (_, step) => from + step * 50 * MINUTE_MS);
  let lookUps = 0;
  const afresh = (period, time) =>
    periodAround({ id: `${date}${timeZone}${lookUps++}`, period, timeZone }, time);

  test.each(['hour', 'day', 'month'])('every moment of a %s agrees on its bounds', (period) => {
    for (const time of times) {
      const bounds = afresh(period, time);
      expect(bounds.start).toBeLessThanOrEqual(time);
      expect(bounds.end).toBeGreaterThan(time);
      expect(afresh(period, bounds.start)).toEqual(bounds);
      expect(afresh(period, bounds.end - 1)).toEqual(bounds);
    }
  });

  test.each([
    ['day', {}],
    ['month', { month: 'numeric' }],
  ])('a %s is one on the wall', (period, shown) => {
    const { format } = new Intl.DateTimeFormat('sv', { timeZone, ...shown });
    for (const time of times) {
      const { start, end } = afresh(period, time);
      const isToday = [start - 1, start, end - 1, end].map((edge) => format(edge) === format(time));
      expect(isToday).toEqual([false, true, true, false]);
    }
  });
});
