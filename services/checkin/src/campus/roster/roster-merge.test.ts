import { newStudent } from '../students/save-students.js';
import { RosterMerge } from './roster-merge.js';

const entry = (id, version, fields = {}) => ({
  id,
  version,
  changedAt: version,
  userHash: id,
  matricula: '007',
  name: 'Mei Li',
  email: null,
  active: true,
  ...fields,
});

function merged(students, ...entries) {
  const merge = new RosterMerge(students, []);
  for (const it of entries) merge.apply(it);
  return [...merge.changedStudents.values()];
}

test('versions of an entry give the same student in any order', () => {
  const [first, second] = [
    entry('e', 1),
    entry('e', 2, { matricula: '008', name: 'Mei Li Souza' }),
  ];
  for (const order of [
    [first, second],
    [second, first],
  ]) {
    expect(merged([], ...order)).toMatchObject([{ matricula: '008', name: 'Mei Li Souza' }]);
  }
});

test('a user deleted and made again under a new id stays one active student, in any order', () => {
  const [gone, again] = [entry('old', 2, { active: false }), entry('new', 1)];
  for (const order of [
    [gone, again],
    [again, gone],
  ]) {
    expect(merged([], entry('old', 1), ...order)).toMatchObject([{ active: true }]);
  }
});

test('a roster keeps what an administrator entered, and does not lift a suspension', () => {
  const suspended = newStudent({
    matricula: '007',
    name: 'M. Li',
    card: 'C1',
    email: 'mei@campus.example',
    active: false,
  });
  expect(merged([suspended], entry('e', 1))).toMatchObject([
    { id: suspended.id, name: 'Mei Li', card: 'C1', email: 'mei@campus.example', active: false },
  ]);
});

test('a student who was added by hand belongs to the roster once it lists them', () => {
  const late = newStudent({ matricula: '007', name: 'Mei Li', addedByHand: true });
  expect(merged([late], entry('e', 1))).toMatchObject([{ id: late.id, addedByHand: false }]);
});

test('two rosters may list one person, but not two people under one matrícula', () => {
  expect(merged([], entry('a', 1), entry('b', 1, { name: 'MEI LI' }))).toHaveLength(1);
  expect(() => merged([], entry('a', 1), entry('b', 1, { name: 'João Souza' }))).toThrow(
    'another name',
  );
});

test('a user whom a restored sync stores again under a new matrícula stays one student, in any order', () => {
  const lost = entry('lost', 1, { userHash: 'u' });
  const again = entry('again', 1, { userHash: 'u', changedAt: 9, matricula: '008' });
  for (const order of [
    [lost, again],
    [again, lost],
  ]) {
    expect(merged([], ...order)).toMatchObject([{ matricula: '008', active: true }]);
  }
  expect(merged([], lost, { ...again, name: 'João Souza' })).toHaveLength(2);
});
