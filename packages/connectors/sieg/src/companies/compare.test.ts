import { compare } from './compare.js';

const listed = (id, name) => ({ id, taxId: id, name, isListed: true });
const byHand = (taxId) => ({ id: `${taxId}-`, taxId, isListed: false });
const sheet = (ids, rejectedRows = 0) => ({ rows: ids.map((id) => ({ id })), rejectedRows });

test('companies come, go and change their names, and those added by hand stay', () => {
  const companies = [listed('a'), listed('b'), listed('c', 'Old'), byHand('d'), byHand('e')];
  const { changes, removed } = compare(
    companies,
    sheet(['a', 'c', 'f']),
    sheet(['a', 'b', 'c', 'd']),
  );
  expect(changes).toEqual([
    { change: 'renamed', taxId: 'c', formerName: 'Old' },
    { change: 'came', taxId: 'f' },
    { change: 'went', taxId: 'b' },
    { change: 'stays', taxId: 'd' },
  ]);
  expect(removed).toEqual(['b']);
});

test('a company added by hand under another spelling is there once', () => {
  expect(compare([byHand('a')], sheet(['a'])).changes).toEqual([]);
  expect(compare([byHand('a'), listed('a')], sheet(['a']))).toMatchObject({
    changes: [],
    removed: ['a'],
  });
});

test('nobody goes while a new bad row may be theirs, but an old bad row holds nobody', () => {
  const companies = [listed('a'), listed('b')];
  const first = compare(companies, sheet(['a'], 2), sheet(['a', 'b'], 1));
  const second = compare(companies, sheet(['a'], 2), first.list);
  expect([first, second]).toMatchObject(Array(2).fill({ removed: [], held: 1 }));
  expect(compare(companies, sheet(['a'], 1), second.list)).toMatchObject({
    removed: ['b'],
    held: 0,
  });
});
