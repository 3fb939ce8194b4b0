import { nextRunAfter, openWindow } from './timing.js';

const at = Date.parse;
const daily = { name: 'daily', cron: '0 6 * * *', timeZone: 'America/Sao_Paulo', window: '2h' };
const slowRetries = { attempts: 4, baseMs: 300_000, maxMs: 3_600_000 };

test('a window of 06:00 to 08:00 leaves room for retries after 5, 10 and 20 minutes', () => {
  expect(openWindow(daily, slowRetries, at('2026-03-02T09:00:00.200Z'))).toEqual({
    endsAt: at('2026-03-02T11:00:00Z'),
    spreadUntil: at('2026-03-02T10:14:30Z'),
  });
});

test('a run caught up after its window starts at once', () => {
  const now = at('2026-03-05T15:00:00Z');
  expect(openWindow(daily, slowRetries, now)).toEqual({
    endsAt: at('2026-03-05T11:00:00Z'),
    spreadUntil: now,
  });
});

test.each([
  ['skipped', '30 2 * * *', '2026-03-07T12:00:00Z', ['2026-03-08T07:00', '2026-03-09T06:30']],
  ['repeated', '30 1 * * *', '2026-10-31T12:00:00Z', ['2026-11-01T05:30', '2026-11-02T06:30']],
])('a time that daylight saving leaves %s runs once that day', (_, cron, from, expected) => {
  const schedule = { ...daily, cron, timeZone: 'America/New_York' };
  const first = nextRunAfter(schedule, at(from));
  const runs = [first, nextRunAfter(schedule, first + 200)];
  expect(runs.map((time) => new Date(time).toISOString().slice(0, 16))).toEqual(expected);
});
