import { meetingsCovered } from './coverage.js';

const at = (time) => Date.parse(`2026-03-02T${time}Z`);
const MEETINGS = [
  ['law', '10:00', '10:50'],
  ['maths', '08:00', '08:50'],
  ['maths', '09:10', '10:00'],
  ['law', '11:11', '12:00'],
].map(([classId, from, to]) => ({ classId, from, startsAt: at(from), endsAt: at(to) }));

test.each([
  ['07:29', []],
  ['07:30', ['08:00', '09:10']],
  ['08:50', ['09:10']],
  ['09:44', ['09:10']],
  ['09:45', ['09:10', '10:00']],
  ['10:00', ['10:00']],
  ['10:50', ['11:11']],
  ['12:00', []],
])('a scan at %s covers the meetings of %j', (time, starts) => {
  expect(meetingsCovered(at(time), MEETINGS).map(({ from }) => from)).toEqual(starts);
});

test('a shorter margin also shortens the changeover', () => {
  expect(meetingsCovered(at('09:50'), MEETINGS, 5 * 60_000)).toMatchObject([{ from: '09:10' }]);
});
