import { convertCard, findFormat } from './card-format.js';

const bare = (text) => text.replace(/\W/g, '').toUpperCase();

/** Three cards, as each kind of reader types them. The last begins with zeros. */
const SERIALS = {
  hex: ['DEADBEEF', '8A1B2C3D', '00010203'],
  'hex with colons': ['de:ad:be:ef', '8a:1b:2c:3d', '00:01:02:03'],
  'reversed hex': ['EFBEADDE', '3D2C1B8A', '03020100'],
  decimal: ['3735928559', '2317036605', '0000066051'],
  'reversed decimal': ['4022250974', '1026300810', '0050462976'],
};
const WIEGAND = {
  facility: ['173,48879', '027,11325', '001,00515'],
  'facility with no comma': ['17348879', '02711325', '00100515'],
  'ten digits': ['0011386607', '0001780797', '0000066051'],
  'three bytes': ['ADBEEF', '1B2C3D', '010203'],
};

const pairs = (readers, records) =>
  Object.entries(readers).flatMap(([reader, reads]) =>
    Object.entries(records).map(([record, held]) => [reader, record, reads, held]),
  );

test.each([...pairs(SERIALS, { ...SERIALS, ...WIEGAND }), ...pairs(WIEGAND, WIEGAND)])(
  'one known card tells how %s becomes %s',
  (_reader, _records, reads, held) => {
    const format = findFormat([{ read: reads[0], onRecord: held[0] }]);
    expect(reads.map((read) => bare(convertCard(read, format)))).toEqual(held.map(bare));
  },
);

test('a second card shows that the records drop leading zeros', () => {
  const cards = [
    { read: 'DEADBEEF', onRecord: '3735928559' },
    { read: '00010203', onRecord: '66051' },
  ];
  expect(convertCard('0000FFFF', findFormat(cards))).toBe('65535');
});

test('cards of four bytes and of seven are reversed by one format', () => {
  const format = findFormat([{ read: '04A1B2C3D4E580', onRecord: '80E5D4C3B2A104' }]);
  expect(convertCard('DEADBEEF', format)).toBe('EFBEADDE');
  const decimal = findFormat([{ read: '3735928559', onRecord: 'DEADBEEF' }]);
  expect(convertCard(String(0x04a1b2c3d4e580n), decimal)).toBe('04A1B2C3D4E580');
});

test('two different cards have no format, and what is no card is left alone', () => {
  expect(findFormat([{ read: 'DEADBEEF', onRecord: '2317036605' }])).toBeUndefined();
  expect(findFormat([{ read: '0a:1b', onRecord: '0A1B' }])).toBeNull();
  const format = findFormat([{ read: 'DEADBEEF', onRecord: '3735928559' }]);
  for (const text of ['badge.ab-1.0f.0f', 'X-99', '--'])
    expect(convertCard(text, format)).toBe(text);
});
