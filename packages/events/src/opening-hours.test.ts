import {
  closingBetween,
  instantOf,
  isOpenAt,
  openingHoursSchema,
  openIntervals,
  WEEKDAYS,
} from './opening-hours.js';

const room = (timeZone, ...periods) => ({
  timeZone,
  openingHours: periods.map(([opens, closes, days = WEEKDAYS]) => ({ days, opens, closes })),
});
const open = (timetable, from, to) =>
  openIntervals(timetable, Date.parse(from), Date.parse(to)).map(({ start, end }) =>
    [start, end].map((time) => new Date(time).toISOString().slice(5, 16)).join(' '),
  );

test('a room without hours is always open, and never closes', () => {
  const always = { timeZone: 'UTC', openingHours: null };
  expect(openIntervals(always, 5, 9)).toEqual([{ start: 5, end: 9 }]);
  expect(closingBetween(always, 0, 1e9)).toBeUndefined();
  expect(closingBetween(room('UTC', ['00:00', '24:00']), 0, 1e9)).toBeUndefined();
});

test("weekdays and hours are the room's own", () => {
  const mondays = ['08:00', '22:00', ['mon']];
  const week = ['2026-03-01T00:00Z', '2026-03-08T00:00Z'];
  expect(open(room('America/Sao_Paulo', mondays), ...week)).toEqual(['03-02T11:00 03-03T01:00']);
  expect(open(room('Pacific/Kiritimati', mondays), ...week)).toEqual(['03-01T18:00 03-02T08:00']);
});

test('a period can pass midnight, and periods that touch are one', () => {
  const friday = room('UTC', ['22:00', '02:00', ['fri']], ['18:00', '22:00', ['fri']]);
  expect(open(friday, '2026-03-06T00:00Z', '2026-03-09T00:00Z')).toEqual([
    '03-06T18:00 03-07T02:00',
  ]);
  expect(open(friday, '2026-03-07T01:00Z', '2026-03-07T01:30Z')).toEqual([
    '03-07T01:00 03-07T01:30',
  ]);
});

test('it is open at the opening time and closed at the closing time', () => {
  const office = room('UTC', ['08:00', '18:00']);
  const at = (time) => Date.parse(`2026-03-02T${time}Z`);
  expect(
    ['07:59:59.999', '08:00', '17:59:59.999', '18:00'].map((it) => isOpenAt(office, at(it))),
  ).toEqual([false, true, true, false]);
  expect(closingBetween(office, at('09:00'), at('18:00'))).toBe(at('18:00'));
  expect(closingBetween(office, at('09:00'), at('17:59'))).toBeUndefined();
  expect(closingBetween(office, at('18:00'), at('23:00'))).toBeUndefined();
});

test('a night is an hour shorter or longer when the clocks change', () => {
  const nights = room('America/New_York', ['22:00', '06:00', ['sat']]);
  expect(open(nights, '2026-03-07T00:00Z', '2026-03-09T00:00Z')).toEqual([
    '03-08T03:00 03-08T10:00',
  ]);
  expect(open(nights, '2026-10-31T00:00Z', '2026-11-02T00:00Z')).toEqual([
    '11-01T02:00 11-01T11:00',
  ]);
});

test.each([
  ['America/New_York', '2026-03-08T02:30', '2026-03-08T07:30'],
  ['America/New_York', '2026-11-01T01:30', '2026-11-01T05:30'],
  ['America/Sao_Paulo', '2018-11-04T00:00', '2018-11-04T03:00'],
  ['Australia/Lord_Howe', '2026-04-05T01:45', '2026-04-04T14:45'],
])('in %s, the skipped or repeated %s is %sZ', (zone, shown, moment) => {
  expect(instantOf(Date.parse(`${shown}Z`), zone)).toBe(Date.parse(`${moment}Z`));
});

test.each([
  [[]],
  [[{ days: [], opens: '08:00', closes: '09:00' }]],
  [[{ days: ['mon'], opens: '24:00', closes: '09:00' }]],
])('%j is refused', (hours) => expect(openingHoursSchema.safeParse(hours).success).toBe(false));
