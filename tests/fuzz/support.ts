import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';

/** With `FUZZ_SECONDS`, each property tries new cases for that long. Without, always the same few. */
const seconds = Number(process.env.FUZZ_SECONDS);
if (seconds) jest.setTimeout((seconds + 120) * 1000);

export function fuzz(name, numRuns, ...arbitrariesAndCheck) {
  const check = arbitrariesAndCheck.pop();
  const property = fc.asyncProperty(...arbitrariesAndCheck, async (...values) => {
    // Lets the timers that end a run or a hung case fire.
    await nextTurn();
    await check(...values);
  });
  const length = seconds
    ? { numRuns: 1e9, interruptAfterTimeLimit: seconds * 1000 }
    : { numRuns, seed: 1 };
  test(name, () => fc.assert(property, { ...length, timeout: 30_000, includeErrorInReport: true }));
}

/** Resolves to the value, or to undefined for a refusal of the given class. Any other error fails. */
export async function valueOrRefusal(Refusal, read) {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.message).not.toMatch(/^$|\[object |Cannot read prop/);
    return undefined;
  }
}

/** Anywhere in a file, evenly. */
const place = fc.noBias(fc.nat(999_999));

/** A changed bit or byte, a piece lost or added, or the end cut off. */
export const damage = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({ place, flip: fc.constantFrom(1, 2, 4, 8, 16, 32, 64, 128, 255) }),
  },
  {
    weight: 1,
    arbitrary: fc.record({ place, drop: fc.nat(8), add: fc.uint8Array({ maxLength: 4 }) }),
  },
  { weight: 1, arbitrary: fc.record({ place, drop: fc.constant(Infinity) }) },
);

export function damaged(bytes, { place, flip, drop = 1, add = [] }) {
  const at = place % bytes.length;
  const put = flip ? [bytes[at] ^ flip] : add;
  return Buffer.concat([bytes.subarray(0, at), Buffer.from(put), bytes.subarray(at + drop)]);
}

const ODD_VALUES = [
  undefined,
  null,
  '',
  ' ',
  0,
  -1,
  0.5,
  2 ** 31,
  1e21,
  '1',
  '\ud800',
  'x'.repeat(300),
  [],
  {},
];

/** One field, at any depth, is dropped or replaced, or one character of it is. */
export const edit = fc.record({
  place,
  value: fc.oneof(fc.constantFrom(...ODD_VALUES), fc.jsonValue({ maxDepth: 1 })),
  typo: fc.option(fc.record({ place, text: fc.constantFrom('', ...'0123469 .:-+TZsmhd') }), {
    freq: 2,
  }),
});

function fieldsOf(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((name) => [[value, name], ...fieldsOf(value[name])]);
}

export function edited(original, { place, value, typo }) {
  const copy = JSON.parse(JSON.stringify(original));
  const fields = fieldsOf(copy);
  const [owner, name] = fields[place % fields.length];
  const old = owner[name];
  const at = typo && typeof old === 'string' ? typo.place % old.length : undefined;
  owner[name] = at === undefined ? value : old.slice(0, at) + typo.text + old.slice(at + 1);
  return JSON.parse(JSON.stringify(copy));
}
