import { nextPosition } from './paging.js';

/** Reads ids 0 to 199, twenty at a time, making `change` before the call numbered `at`. */
function missedIn({ at, change, sendsTotal }) {
  const roster = Array.from({ length: 200 }, (_, id) => `${id}`);
  const seen = new Set();
  let position = { offset: 0, restarts: 0 };
  for (let call = 0; position; call += 1) {
    if (call === at) change(roster);
    const ids = roster.slice(position.offset, position.offset + 20);
    ids.forEach((id) => seen.add(id));
    position = nextPosition(position, { ids, total: sendsTotal ? roster.length : undefined });
  }
  return roster.filter((id) => !seen.has(id));
}

describe.each([true, false])('when a total is sent: %s', (sendsTotal) => {
  test.each([1, 3, 7, 19, 45, 150])('removing %i rows, at any call, hides nobody', (count) => {
    const remove = (roster) => roster.splice(0, count);
    const replace = (roster) => roster.push(...remove(roster).map((id) => `new ${id}`));
    for (let at = 1; at <= 10; at += 1) {
      expect(missedIn({ at, change: remove, sendsTotal })).toEqual([]);
      expect(missedIn({ at, change: replace, sendsTotal })).toEqual([]);
    }
  });
});

test("a total that is only the page's own count does not end a roster with a next link", () => {
  const page = { ids: ['a', 'b'], total: 2, hasNext: true };
  expect(nextPosition({ offset: 0, restarts: 0 }, page)).toMatchObject({ offset: 1 });
});
