import { DEFAULT_RULES } from '../../timetable/attendance-rules.js';
import { figuresOf } from './figures.js';

/** Each part is so many meetings of so many minutes, with the student's status at them. */
function figures(parts, rules = {}) {
  const rolls = parts.flatMap(([count, minutes, status]) =>
    Array.from({ length: count }, () => ({
      meeting: { startsAt: 0, endsAt: minutes * 60_000 },
      state: status === 'expected' ? 'upcoming' : 'recorded',
      lines: new Map([['ana', { status }]]),
    })),
  );
  return figuresOf('ana', rolls, { ...DEFAULT_RULES, ...rules });
}

test('60 hours in 72 classes of 50 minutes allow 18 absences', () => {
  expect(figures([[72, 50, 'expected']])).toMatchObject({
    absencesLeft: 18,
    minutesLeft: 900,
    percentage: null,
  });
  expect(
    figures([
      [18, 50, 'absent'],
      [54, 50, 'late'],
    ]),
  ).toMatchObject({ percentage: 75, atRisk: false, overLimit: false });
  expect(
    figures([
      [18, 50, 'absent'],
      [54, 50, 'expected'],
    ]),
  ).toMatchObject({ atRisk: true, overLimit: false, absencesLeft: 0 });
  expect(
    figures([
      [19, 50, 'absent'],
      [53, 50, 'expected'],
    ]),
  ).toMatchObject({ overLimit: true, minutesLeft: -50 });
});

test('74.6% is under the minimum', () => {
  expect(
    figures([
      [47, 60, 'present'],
      [16, 60, 'absent'],
    ]),
  ).toMatchObject({ percentage: expect.closeTo(74.6, 1), atRisk: true });
});

test('the absences left hold whichever meetings are missed', () => {
  expect(
    figures([
      [8, 100, 'present'],
      [1, 200, 'expected'],
      [4, 50, 'expected'],
    ]).absencesLeft,
  ).toBe(3);
});

test('an excuse counts as attended, unless the rules say otherwise', () => {
  const term = [
    [1, 60, 'present'],
    [1, 60, 'excused'],
  ];
  expect(figures(term)).toMatchObject({ attended: 2, excused: 1, percentage: 100 });
  expect(figures(term, { excusedCounts: false })).toMatchObject({ attended: 1, percentage: 50 });
});

test('the limit is unknown once a meeting is forgotten', () => {
  expect(
    figures([
      [9, 60, 'forgotten'],
      [1, 60, 'absent'],
    ]),
  ).toMatchObject({ held: 1, overLimit: false, absencesLeft: null });
});
