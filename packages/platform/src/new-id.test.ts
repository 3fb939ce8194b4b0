import { newId } from './new-id.js';

test('ids are distinct and in order, also within a millisecond and when the clock goes back', () => {
  const ids = Array.from({ length: 5000 }, () => newId());
  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now() - 60_000);
  ids.push(newId());
  clock.mockRestore();
  expect([...new Set(ids)].sort()).toEqual(ids);
  expect(ids[0]).toMatch(/^[\da-f]{8}-[\da-f]{4}-7[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
});
