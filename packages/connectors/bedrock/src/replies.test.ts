import { readAnswer, readFindings, readThemes } from './replies.js';

const excerptOf = (name, text) => ({ source: { name, format: 'text' }, place: 10, text });
const lease = excerptOf('lease.txt', 'Terms\nThe “Tenant” pays\nR$ 1.500,00 a month.\n');

function citationOf(quote) {
  return readFindings(JSON.stringify({ findings: [{ text: 'Rent', quote }] }), lease).findings[0]
    .citation;
}

test("a quote is found across spacing, case and quote marks, and given in the source's spelling", () => {
  expect(citationOf('the "tenant"  pays R$1.500,00')).toEqual({
    document: 'lease.txt',
    place: 'lines 11-12',
    quote: 'The “Tenant” pays R$ 1.500,00',
    verified: true,
  });
});

test.each(['The “Tenant” pays R$ 1.600,00', '', ' ', 7])('"%s" is not verified', (quote) => {
  expect(citationOf(quote)).toMatchObject({ place: 'lines 10-12', verified: false });
});

test('JSON in a code fence is read, and any other shape is kept whole', () => {
  const fenced = 'Here:\n```json\n{"findings":[{"kind":"Amount","value":15,"text":"Rent"}]}\n```';
  expect(readFindings(fenced, lease)).toMatchObject({
    uncited: false,
    findings: [{ kind: 'amount', value: '15' }],
  });
  const other = '{"findings":["Rent is due"]}';
  expect(readFindings(other, lease)).toMatchObject({ uncited: true, findings: [{ text: other }] });
});

test('a theme cannot cite a note that it was not given', () => {
  const reply = '{"themes":[{"theme":"Rent","text":"Due","notes":[0,1,"2",3,"x"]}]}';
  expect(readThemes(reply, 2).themes[0].notes).toEqual([0, 1]);
});

test('a citation names the document that holds the quote, whichever the model named', () => {
  const reply = '{"answer":"Monthly","citations":[{"excerpt":1,"quote":"a month"}]}';
  expect(readAnswer(reply, [excerptOf('other.txt', 'Nothing'), lease]).citations).toMatchObject([
    { document: 'lease.txt', place: 'line 12', verified: true },
  ]);
});
