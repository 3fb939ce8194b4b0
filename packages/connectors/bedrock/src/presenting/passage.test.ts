import { toPassages } from '@catraca/connector-kit/document-text';
import { locate } from './passage.js';

const FILLER = 'Nada mais a declarar. ';

function find(format, text, place, quote) {
  const all = toPassages(format, text);
  const documents = { passages: async (_, from, to) => all.slice(from, to) };
  return locate(documents, { id: 'a', format, passages: all.length }, place, quote);
}

test('a quote that several pages repeat is shown on the page that was cited', async () => {
  const pages = Array.from(
    { length: 90 },
    (_, n) => `Folha ${n + 1}. A multa (2%)\né devida. ${FILLER.repeat(60)}`,
  );
  for (const place of [1, 37, 38, 39, 90]) {
    const { before, quote } = await find('pdf', pages.join('\f'), place, 'A multa (2%) é devida.');
    expect([before.endsWith(`Folha ${place}. `), quote]).toEqual([true, 'A multa (2%)\né devida.']);
  }
});

test.each([0, 2240, 2250, 2270, 2500, 5000])(
  'a quote after %d sentences of one long line has text on both sides',
  async (count) => {
    const text = `Início. ${FILLER.repeat(count)}Aqui está. ${FILLER.repeat(200)}`;
    const { before, quote, after } = await find('text', text, 1, 'Aqui está.');
    expect(quote).toBe('Aqui está.');
    expect(before.length).toBeGreaterThan(count > 0 ? 800 : 0);
    expect(after).toMatch(/^ Nada.{800,}…$/);
  },
);

test('a quote that is elsewhere is not found, and none at all gives the start of the place', async () => {
  const text = 'Um.\nDois.\nTrês.';
  expect(await find('text', text, 1, 'Dois.')).toBeUndefined();
  expect(await find('text', text, 9, '')).toBeUndefined();
  expect(await find('text', text, 2, '')).toMatchObject({ quote: '', after: 'Dois.\nTrês.' });
});
