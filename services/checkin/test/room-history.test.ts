import { at, daily, hoursOf, MAX_STAY_MS, roomState } from './campus.js';
import { RoomHistory } from '../src/door/timeline/room-history.js';

const edited = (hours, fields) =>
  new RoomHistory(
    [
      roomState('A', { version: 2, changedAt: new Date(at(hours)).toISOString(), ...fields }),
      roomState('A', { capacity: 1, openingHours: daily('08:00', '18:00') }),
    ],
    MAX_STAY_MS,
  );

test('the first version covers the time before the room existed', () => {
  const history = edited(12, { capacity: 2 });
  expect([-500, 11.9, 12].map((hours) => history.at('A', at(hours)).capacity)).toEqual([1, 1, 2]);
});

test.each([
  ['longer hours before closing time', 17, { openingHours: daily('08:00', '20:00') }, 20],
  ['longer hours after closing time', 19, { openingHours: daily('08:00', '20:00') }, 18],
  ['shorter hours', 12, { openingHours: daily('08:00', '14:00') }, 14],
  ['no hours', 12, { openingHours: null }, 21],
  ['a deletion', 12, { deleted: true }, 12],
])('a visit from 09:00 follows %s', (_, hours, fields, due) => {
  expect(hoursOf(edited(hours, fields).dueOf('A', at(9)).dueAt)).toBe(due);
});
