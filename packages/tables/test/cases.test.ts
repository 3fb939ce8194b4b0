import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

import { read, ROOMS, STUDENTS } from './support.js';

const UNCALCULATED = 'is a formula with no stored result';

test.each([
  ['open-quote.csv', STUDENTS, ['1|Ana Lima', '2|Bruno Reis', '3|Carla Dias', '4|Davi Luz'], []],
  ['v-and-is.xlsx', STUDENTS, ['2026001|Ana Lima'], []],
  ['number-format.xlsx', STUDENTS, ['0012-3|Ana Lima'], []],
  ['room-date.xlsx', ROOMS, [], ['2 code: was turned into a date']],
  ['uncalculated.xlsx', STUDENTS, [], [`2 active: ${UNCALCULATED}`, `3 id: ${UNCALCULATED}`]],
  ['two-classes.xlsx', STUDENTS, ['1|Ana Lima', '2|Bruno Reis'], []],
  ['workbook-at-root.xlsx', STUDENTS, ['1|Ana Lima'], []],
])('%s is read rightly', async (name, shape, kept, faults) => {
  const file = await readFile(join(import.meta.dirname, 'cases', name));
  expect(await read(file, shape)).toMatchObject({
    kept,
    faults: faults.map((it) => expect.stringContaining(it)),
  });
});
