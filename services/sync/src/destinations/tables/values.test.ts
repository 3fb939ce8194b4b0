import { parseExactJson } from '@catraca/connector-kit';
import { defaultPrefix, TABLE_PREFIX } from './names.js';
import { cellOf, shapeOf } from './values.js';

const capacity = { columns: 9, digits: 35, scale: 30, holdsNul: true, utcSuffix: '' };

test.each([
  ['-999999999999999999', 'integer', '-999999999999999999'],
  ['9999999999999999999', 'decimal', '9999999999999999999'],
  ['1.5E3', 'integer', '1500'],
  ['1e-30', 'decimal', `0.${'0'.repeat(29)}1`],
  ['1.5e-30', 'text', '1.5e-30'],
  ['1e35', 'text', '1e35'],
  ['1e999999999999', 'text', '1e999999999999'],
  ['"10.50"', 'text', '10.50'],
  ['"2023-02-29"', 'text', '2023-02-29'],
  ['"2024-13-01"', 'text', '2024-13-01'],
  ['"2024-01-01T00:00:00+05:30"', 'timestamp', '2023-12-31 18:30:00'],
  ...[
    '2024-01-01T00:00:00',
    '2024-01-01T24:00:00Z',
    '2024-01-01T00:00:00+99:00',
    '2024-01-01T00:00:00.1234567Z',
    '0001-01-01T00:00:00Z',
    '9999-12-31T23:00:00-03:00',
  ].map((time) => [`"${time}"`, 'text', time]),
])('%s goes in a column of %s as %s', (json, type, cell) => {
  const value = parseExactJson(json);
  const shape = shapeOf(value, capacity);
  expect([shape.type, cellOf(value, shape, capacity)]).toEqual([type, cell]);
});

test.each([
  ['Shop.North-2', 'shop_north_2'],
  ['sync', 'data_sync'],
  ['2024', 'data_2024'],
  ['_', 'data'],
  [`${'a'.repeat(31)}-b`, 'a'.repeat(31)],
])('the connection %s has the prefix %s', (name, prefix) => {
  expect(defaultPrefix(name)).toBe(prefix);
  expect(prefix).toMatch(TABLE_PREFIX);
});
