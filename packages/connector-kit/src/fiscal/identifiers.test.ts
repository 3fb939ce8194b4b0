import { namesTaxId, readAccessKey, readTaxId } from './identifiers.js';

const saying = (words) => expect.objectContaining({ text: expect.stringContaining(words) });

test.each([
  ['12.ABC.345/01DE-35', '12ABC34501DE35'],
  [' pc3d315k000193 ', 'PC3D315K000193'],
  ['06.929.383/0001-63', '06929383000163'],
  [6929383000163, '06929383000163'],
  ['6929383000163.0', '06929383000163'],
  ['360305000104', '00360305000104'],
  ['="06929383000163"', '06929383000163'],
  ['00.000.000/0001-91', '00000000000191'],
  ['000.000.001-91', '00000000191'],
  ['529.982.247-25', '52998224725'],
  [1234567890, '01234567890'],
])('%j is the tax id %s', (cell, id) => expect(readTaxId(cell)).toEqual({ id }));

test.each([
  ['06929383000164', 'check digits'],
  ['11111111111', 'check digits'],
  ['6,92938E+12', 'rounded'],
  ['191', 'could be a CPF or a CNPJ'],
  ['ACME S/A', 'is not a CNPJ'],
  ['', 'is not a CNPJ'],
])('%j is no tax id: %s', (cell, problem) =>
  expect(readTaxId(cell)).toEqual({ problem: saying(problem) }),
);

test('a cell names a tax id with or without its zeros, and an empty one names none', () => {
  expect(namesTaxId(6929383000163, '06929383000163')).toBe(true);
  expect(namesTaxId('012.345.678-90', '01234567890')).toBe(true);
  expect(namesTaxId('12345678000195', '06929383000163')).toBe(false);
  expect(namesTaxId('', '00000000000000')).toBe(false);
});

test.each([
  '522507PC3D315K000193550010000000011000000018',
  '52060412ABC34501DE35550120000007801267301610',
])('%s is an access key however it is spelled', (id) => {
  for (const cell of [id, `NFe${id}`, id.toLowerCase().replace(/(.{4})/g, '$1 '), `'${id}`]) {
    expect(readAccessKey(cell)).toEqual({ id });
  }
});

test.each([
  ['522507PC3D315K000193550010000000011000000017', 'check digit'],
  ['4,31809E+43', 'rounded'],
  [4.31809e43, 'rounded'],
  ['43180906929383000000000000000000000000000000', 'rounded'],
  ['4318090692938300016355', '44 characters'],
])('%j is no access key: %s', (cell, problem) =>
  expect(readAccessKey(cell)).toEqual({ problem: saying(problem) }),
);
