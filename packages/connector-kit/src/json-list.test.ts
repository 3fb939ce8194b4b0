import { JsonTooLarge, splitJson } from './json-list.js';

async function read(text, ...path) {
  const { envelope, list } = await splitJson(Buffer.from(text), path);
  const batches = [];
  for await (const batch of list?.batches() ?? []) batches.push(batch);
  return { envelope, length: list?.length, items: list && batches.flat(), batches: batches.length };
}

test('a long list comes in batches, whatever its strings hold', async () => {
  const items = Array.from({ length: 9000 }, (_, id) => ({
    id,
    text: 'é\\"],{[:\\',
    data: [[id], {}],
  }));
  const body = { decoy: { data: [0] }, note: '"data":[', page: [0, { data: items }], next: 'n' };
  const result = await read(JSON.stringify(body, null, 1), 'page', '1', 'data');
  expect(result.items).toEqual(items);
  expect(result.length).toBe(9000);
  expect(result.batches).toBeGreaterThan(3);
  expect(result.envelope).toEqual({ ...body, page: [0, { data: items.slice(-1) }] });
});

test.each([
  ['\uFEFF [ ]', [], []],
  ['[1]', [], [1]],
  ['{"d\\u0061ta": [1, 2]}', ['data'], [1, 2]],
  ['{"data": null}', ['data'], undefined],
  ['{"a": {"data": [1]}}', ['data'], undefined],
])('%j at %j has the items %j', async (text, path, items) =>
  expect(await read(text, ...path)).toMatchObject({ items, length: items?.length }),
);

test.each(['', '[1,', '[1,]', '[,1]', '[1 2, 3]', '[1}', '[1] x', '["a]', '<html>'])(
  '%j is not read',
  (text) => expect(read(text)).rejects.toThrow(),
);

test('a bulk that is not in the list is refused before it is parsed', () =>
  expect(read(`{"other": "${'x'.repeat(9 * 2 ** 20)}"}`, 'data')).rejects.toThrow(JsonTooLarge));
