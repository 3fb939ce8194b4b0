import { named, resolved } from './picked-files.js';

const namesOf = (picked) => picked.map(({ name }) => name);

test("a folder's files are named by their paths in it, and its clutter is left", () => {
  const paths = [
    'a/peça.pdf'.normalize('NFD'),
    'b/peça.pdf',
    '.DS_Store',
    'b/~$x.docx',
    'Thumbs.db',
  ];
  const files = paths.map((path) => ({ name: 'x', webkitRelativePath: `Caso/${path}` }));
  expect(namesOf(named(files))).toEqual(['a/peça.pdf', 'b/peça.pdf']);
});

test('only a file whose name is taken is replaced, renamed or skipped', () => {
  const picked = [{ name: 'a.b.txt' }, { name: 'a.b (3).txt' }, { name: 'notes' }];
  const existing = new Set(['a.b.txt', 'a.b (2).txt', 'notes']);
  const after = (choice) => resolved(picked, existing, choice);
  expect(after('replace').map(({ replace }) => replace)).toEqual([true, undefined, true]);
  expect(namesOf(after('keepBoth'))).toEqual(['a.b (4).txt', 'a.b (3).txt', 'notes (2)']);
  expect(namesOf(after('skip'))).toEqual(['a.b (3).txt']);
});
