import { cpfCell, identifierCell, wholeNumberCell } from './cells.js';
import { readHours, writeHours } from './hours-text.js';

test.each([
  ['012.345.678-90', '01234567890'],
  ['1234567890', '01234567890'],
  ['12.345.678-90', '01234567890'],
  ['1234567890.0', '01234567890'],
  ['1234567890,00', '01234567890'],
  ['0', '0'],
  ['1,23457E+10', undefined],
])('the CPF %s is %s', (text, digits) => {
  expect(cpfCell.safeParse(text).data).toBe(digits);
});

test.each([
  ['12E45', true],
  ['#12', true],
  ['2.02401E+11', false],
  ['#N/D', false],
  ['#REF!', false],
  ['#####', false],
])('%s is an identifier: %s', (text, isGood) => {
  expect(identifierCell.safeParse(text).success).toBe(isGood);
});

test.each([
  ['40', 40],
  ['40,0', 40],
  ['40.00', 40],
  ['1.200', 1200],
  ['1,200.00', 1200],
  ['1 000', 1000],
  ['40.000', undefined],
  ['40.5', undefined],
  ['1,000.000', undefined],
  ['-3', undefined],
  ['0x10', undefined],
])('the capacity %s is %s', (text, value) => {
  expect(wholeNumberCell.safeParse(text).data).toBe(value);
});

test.each([
  ['Mon-Wed 8:00-22:30; SAT 08:00 – 12:00;', 'mon,tue,wed 08:00-22:30; sat 08:00-12:00'],
  ['segunda-feira a quarta-feira 7h30 às 22h', 'mon,tue,wed 07:30-22:00'],
  ['sáb-seg, qui 22-2', 'mon,thu,sat,sun 22:00-02:00'],
  ['Mon-Fri 9-5', undefined],
  ['Mon-Fri 9:00-5:00', undefined],
  ['fri 08:00-02:00; sab 8h às 2h', 'fri 08:00-02:00; sat 08:00-02:00'],
  ['weekdays 8-22', undefined],
  ['mon 8am-5pm', undefined],
  ['08:00-22:00', undefined],
])('the hours "%s" are %s', (text, expected) => {
  const hours = readHours(text);
  expect(hours && writeHours(hours)).toBe(expected);
});
