import { USUAL_SLOTS } from '../../slots/slot-table.js';
import { classOfTitle } from '../../sources/class-of-title.js';
import { RoomFinder } from '../../sources/room-finder.js';
import { readDate } from './dates.js';
import { readSchedule } from './schedule.js';
import { TeacherFinder } from './teachers.js';
import { readTime } from './times.js';
import { readWeekdays } from './weekdays.js';

const clock = (minutes) => new Date(minutes * 60_000).toISOString().slice(11, 16);
const inWords = (text, slots = USUAL_SLOTS) => {
  const read = readSchedule(text, slots);
  return (
    read.code ??
    read.map((it) => `${it.days.join('')} ${clock(it.starts)}-${clock(it.ends)}`).join('; ')
  );
};

test.each([
  [
    '13',
    [
      'seg, qua',
      'Segunda-feira e Quarta-feira',
      '2ª e 4ª',
      '2a/4a',
      'SEG QUA',
      '24',
      'Mon & Wed',
      'MW',
      'às segundas e quartas',
    ],
  ],
  ['24', ['Terça;Quinta', 'TTh', 'TR', 'Tu Th', 'Tues, Thurs', '3ª f. e 5ª f.']],
  ['15', ['seg/sex']],
  ['135', ['seg-qua-sex', 'MWF', 'Mon., Wed. and Fri.']],
  ['12345', ['mon-fri', 'de segunda a sexta', '2ª a 6ª', '2ª à 6ª feira', 'dias úteis', 'M-F']],
  ['6', ['sáb', 'Saturday', '7']],
  [undefined, ['', 'qu', 'a combinar', '8', 'seg-', 'TQ']],
])('the days %s', (days, texts) => {
  expect(texts.map((it) => [it, readWeekdays(it)?.days.join('')])).toEqual(
    texts.map((it) => [it, days]),
  );
});

test('a dash between days that are two apart is doubted', () => {
  const texts = ['ter-qui', 'ter a qui', 'seg-sex'];
  expect(texts.map((it) => readWeekdays(it).isDoubtful)).toEqual([true, false, false]);
});

test.each([
  [480, ['8', '8h', '08:00', '08:00:00', '8 AM', '0800', '800', '0,333333333']],
  [870, ['14h30', '14h30min', '14.30', '2:30 PM', '2:30p.m.']],
  [undefined, ['', '25:00', '8:75', '14 pm', '2026-03-02']],
])('the time %s', (minutes, texts) => {
  expect(texts.map((it) => [it, readTime(it)])).toEqual(texts.map((it) => [it, minutes]));
});

test('a date must exist', () => {
  const march2 = Date.parse('2026-03-02');
  expect(['02/03/2026', '2/3/26', '2026-03-02'].map((it) => readDate(it))).toEqual([
    march2,
    march2,
    march2,
  ]);
  const written = ['02-Mar-26', '2/mar./2026', 'segunda-feira, 2 de março de 2026'];
  const others = ['Monday, March 2nd, 2026 8:00 AM', '2026-Mar-02', '46083', '46083,5', '20260302'];
  expect([...written, ...others].filter((it) => readDate(it) !== march2)).toEqual([]);
  expect(
    ['02-mar', 'mar/26', '2 a 6 de março de 2026', '12345'].filter((it) => readDate(it)),
  ).toEqual([]);
  expect(readDate('3/2/2026', true)).toBe(march2);
  expect(['30/02/2026', '02/03/0226', 'março'].map((it) => readDate(it))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test.each([
  ['24M12', '13 08:00-09:50'],
  ['35T34', '24 14:55-16:55'],
  ['6N1234', '5 19:00-22:30'],
  ['2m14 7T2', '1 08:00-08:55; 1 10:55-11:50; 6 14:00-14:55'],
  [
    '2M12 (02/03/2026 - 30/04/2026), 3M12 (04/05/2026 - 30/06/2026)',
    '1 08:00-09:50; 2 08:00-09:50',
  ],
  ['seg e qua 8h-10h; sex das 14:00 às 16:00', '13 08:00-10:00; 5 14:00-16:00'],
  ['2ª e 4ª 19h às 20h40', '13 19:00-20:40'],
  ['TTh 2:00-3:15 PM', '24 14:00-15:15'],
  ['2N5', 'slot_unknown'],
  ['24M12 (março)', 'schedule_unreadable'],
  ['24M12 quinzenal', 'schedule_unreadable'],
  ['seg 11:00-1:00', 'schedule_unreadable'],
])('the schedule %s', (text, expected) => {
  expect(inWords(text)).toBe(expected);
});

test.each([
  ['a 101', 'A-101', ''],
  ['Sala A-101 (térreo), Bloco A', 'A-101', ''],
  ['Bloco B 1.01', '1.01', ''],
  ['A-101 e KD1', 'A-101 KD1', ''],
  ['Lokalnamn: KD1. Antal datorer: 24 \nLokalnamn: A-101. Campus: Norr', 'KD1 A-101', ''],
  ['A-101, Ginásio', 'A-101', 'Ginásio'],
  ['101', '', '101'],
  ['Bloco A', '', 'Bloco A'],
  ['EAD', '', ''],
])('the rooms in %j', (text, codes, unmatched) => {
  const rooms = [
    { code: 'A-101', building: 'Bloco A' },
    { code: '1.01', building: 'Bloco B' },
    { code: 'KD1' },
  ];
  const found = new RoomFinder(rooms).find(text);
  expect([found.rooms.map((it) => it.code).join(' '), found.unmatched.join()]).toEqual([
    codes,
    unmatched,
  ]);
});

test.each([
  ['Ana@Uni.example; rui', ['ana@uni.example', 'rui']],
  ['RUI PRADO (30h) e LIA COSTA E SILVA (30h)', ['rui', 'lia costa e silva']],
  ['Prof. Rui Prado, Lia <lia@uni.example>', ['rui', 'lia@uni.example']],
  ['Silva, Ana', ['silva, ana']],
  ['Eva Reis', ['eva reis']],
  ['A DEFINIR', []],
])('the teachers in %s', (text, usernames) => {
  const users = [
    ['rui', 'Rui Prado'],
    ['eva1', 'Eva Reis'],
    ['eva2', 'Eva Reis'],
  ];
  const finder = new TeacherFinder(users.map(([username, name]) => ({ username, name })));
  expect(finder.find(text).map((it) => it.username)).toEqual(usernames);
});

test.each([
  ['MAT101 - Prova', 'MAT101'],
  ['Cálculo (mat101)', 'mat101'],
  ['FIS1 - Turma A', 'FIS1 - Turma A'],
  ['QUI200. Química geral, Laboratório', 'QUI200'],
  ['Course code: QUI200. Course name: Química, Activity: Lab', 'QUI200'],
])('the class of an event called %s', (title, code) => {
  expect(classOfTitle(title, new Map([['mat101', {}]])).code).toBe(code);
});
