import { highestMark, resumePoint, sinceText } from './watermark.js';

const settings = { param: 'since', field: 'at' };
const highest = (...values) =>
  highestMark(
    settings,
    undefined,
    values.map((at) => ({ at })),
  );

test('marks are compared as times or as whole numbers, never as text', () => {
  expect(highest('2026-03-01T10:00:00-03:00', '2026-03-01T12:00:00Z', null)).toBe(
    '2026-03-01T10:00:00-03:00',
  );
  expect(highest('9007199254740993', 99, '9007199254740992')).toBe('9007199254740993');
  expect(() => highest('01/02/2026')).toThrow('fail');
});

test('an item dated in the future does not become the mark', () => {
  expect(highest('2026-03-01', '9999-12-31')).toBe('2026-03-01');
  const times = [{ at: 1772359200 }, { at: 99_999_999_999 }];
  expect(highestMark({ ...settings, overlap: '5m' }, undefined, times)).toBe('1772359200');
});

test.each([
  ['2026-03-01T10:00:00-03:00', undefined, '2026-03-01T12:54:00Z'],
  ['2026-03-01T10:00:00.123456Z', '1h', '2026-03-01T08:59:00.123Z'],
  ['2026-03-01 00:02:00', undefined, '2026-02-28 23:56:00'],
  ['2026-03-01', undefined, '2026-02-28'],
  ['9007199254740993', undefined, '9007199254740992'],
  ['5', 100, '0'],
  ['1772359200', '5m', '1772358839'],
  ['1772359200000', '5m', '1772358840000'],
])('after a run of a minute, %s with overlap %s resumes at %s', (mark, overlap, expected) => {
  expect(resumePoint({ ...settings, overlap }, mark, 60_000)).toBe(expected);
});

test.each([
  ['2026-03-01T10:00:00Z', { format: 'unix' }, '1772358840'],
  ['2026-03-01T10:00:00Z', { format: 'unix-ms' }, '1772358840000'],
  ['1772359200', { format: 'iso' }, '2026-03-01T09:53:59Z'],
  ['1772359200000', { format: 'http' }, 'Sun, 01 Mar 2026 09:54:00 GMT'],
  ['2026-03-01T22:00:00-0300', { format: 'date' }, '2026-03-01'],
  ['2026-03-01T10:00:00-03:00', { format: 'dd/MM/yyyy HH:mm' }, '01/03/2026 09:54'],
  ['2026-03-01T10:00:00Z', { format: 'yyyyMMddHHmm', timeZone: 'America/Manaus' }, '202603010554'],
  ['2026-03-01 10:00:00', { format: 'iso', timeZone: 'America/Manaus' }, '2026-03-01T13:54:00Z'],
  ['2026-03-01T10:00:00Z', { template: 'At ge {watermark}' }, 'At ge 2026-03-01T09:54:00Z'],
])('%s with %j is sent as %s', (mark, given, expected) => {
  expect(sinceText({ ...settings, ...given }, mark, 60_000)).toBe(expected);
});
