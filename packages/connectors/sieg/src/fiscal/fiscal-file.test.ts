import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isAccessKey } from '@catraca/connector-kit/fiscal';
import { readFiscalFile } from './fiscal-file.js';

const KEY = '522507PC3D315K000193550010000000011000000018';
const OTHER_KEY = '52060412ABC34501DE35550120000007801267301610';
const DATE = '2025-07-31T23:30:00-03:00';

const read = (xml) => readFiscalFile(Buffer.from(xml));
const party = (tag, id) => `<${tag}><CNPJ>${id}</CNPJ><xNome>São João &amp; Cia</xNome></${tag}>`;
const protocol = (status, key = KEY) =>
  `<protNFe><infProt><chNFe>${key}</chNFe><cStat>${status}</cStat></infProt></protNFe>`;
const nfe = (after = protocol(100)) =>
  `<nfeProc xmlns="urn:nfe" versao="4.00"><NFe><infNFe Id="NFe${KEY}"><ide><mod>55</mod>` +
  `<NFref><refNF><CNPJ>REFERENCED</CNPJ></refNF></NFref><dhEmi>${DATE}</dhEmi></ide>` +
  `${party('emit', 'PC3D315K000193')}<dest><CPF>01234567890</CPF></dest></infNFe></NFe>${after}</nfeProc>`;
const cte = (ide, rest = '') =>
  `<cteProc><CTe><infCte Id="CTe${KEY}"><ide>${ide}</ide>${rest}` +
  ['emit', 'rem', 'exped', 'receb', 'dest'].map((tag) => party(tag, tag)).join('') +
  `<infDoc><infNFe><chave>${OTHER_KEY}</chave></infNFe></infDoc></infCte></CTe></cteProc>`;
const reply = (type, status, key = KEY) =>
  `<retEvento><infEvento><cStat>${status}</cStat><chNFe>${key}</chNFe><tpEvento>${type}</tpEvento></infEvento></retEvento>`;
const event = (type, answer) =>
  `<procEventoNFe><evento><infEvento><CPF>01234567890</CPF><chNFe>${KEY}</chNFe><dhEvento>${DATE}</dhEvento>` +
  `<tpEvento>${type}</tpEvento></infEvento></evento>${answer}</procEventoNFe>`;

test.each(
  Object.entries({
    plain: Buffer.from(nfe()),
    'a BOM': Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-8"?>${nfe()}`),
    'ISO-8859-1': Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${nfe()}`, 'latin1'),
    'ISO-8859-1 declared as UTF-8': Buffer.from(
      `<?xml version="1.0" encoding="UTF-8"?>${nfe()}`,
      'latin1',
    ),
    'UTF-16': Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${nfe()}`, 'utf16le'),
    prefixes: Buffer.from(nfe().replace(/<\/?/g, '$&ns2:').replace('xmlns', 'xmlns:ns2')),
    'blank lines and padding': Buffer.from(
      `\r\n<?xml version="1.0"?>${nfe().replaceAll('>', '>\n ')}\0\0`,
    ),
    CDATA: Buffer.from(nfe().replace(DATE, `<![CDATA[${DATE}]]>`)),
    'an envelope': Buffer.from(`<s:Envelope><s:Body>${nfe()}</s:Body></s:Envelope>`),
    'no protocol': Buffer.from(nfe('').replace(/<\/?nfeProc[^>]*>/g, '')),
  }),
)('an NF-e reads the same with %s', (_how, bytes) => {
  expect(readFiscalFile(bytes)).toMatchObject({
    kind: 'nfe',
    accessKey: KEY,
    issueDate: DATE,
    issuer: 'PC3D315K000193',
    recipient: '01234567890',
    taker: null,
    eventType: null,
    cancelled: false,
  });
});

test('an old NF-e has only a date', () => {
  expect(read(nfe().replace(/<dhEmi>.*<\/dhEmi>/, '<dEmi>2010-01-31</dEmi>')).issueDate).toBe(
    '2010-01-31',
  );
});

test.each([
  ['<toma3><toma>0</toma></toma3>', '', 'cte', 'REM'],
  ['<toma3><toma>1</toma></toma3>', '', 'cte', 'EXPED'],
  ['<toma03><toma>2</toma></toma03>', '', 'cte', 'RECEB'],
  ['<toma3><toma>3</toma></toma3>', '', 'cte', 'DEST'],
  ['<toma4><toma>4</toma><CPF>01234567890</CPF></toma4>', '', 'cte', '01234567890'],
  ['<mod>67</mod>', party('toma', 'OWN'), 'cte-os', 'OWN'],
])('the taker of a CT-e with %s%s', (ide, rest, kind, taker) => {
  expect(read(cte(ide, rest))).toMatchObject({ kind, taker, accessKey: KEY });
});

const oldCancellation = (status) =>
  `<procCancNFe><cancNFe><infCanc><chNFe>${KEY}</chNFe></infCanc></cancNFe>` +
  `<retCancNFe><infCanc><cStat>${status}</cStat></infCanc></retCancNFe></procCancNFe>`;

test.each([
  ['a registered cancellation', event(110111, reply(110111, 135)), true],
  ['a late one', event(110111, reply(110111, 155)), true],
  ['one by replacement', event(110112, reply(110112, 135)), true],
  [
    'one in a batch reply',
    event(110111, `<ret><cStat>128</cStat>${reply(110111, 135)}</ret>`),
    true,
  ],
  ['one from before events', oldCancellation(101), true],
  ['a protocol that says 101', nfe(protocol(101)), true],
  ['a reply inside the document', nfe(protocol(100) + reply(110111, 135)), true],
  [
    'an event after the document',
    `${nfe()}<?xml version="1.0"?>${event(110111, reply(110111, 135))}`,
    true,
  ],
  ['a refused cancellation', event(110111, reply(110111, 501)), false],
  ['an unanswered one', event(110111, '<ret><cStat>128</cStat></ret>'), false],
  ['a reply for another key', event(110111, reply(110111, 135, OTHER_KEY)), false],
  ['a 101 for another key', nfe(protocol(101, OTHER_KEY)), false],
  ["the cancellation of the NF-e's CT-e", event(610601, reply(610601, 135)), false],
  ['an appended correction', nfe(protocol(100) + reply(110110, 135)), false],
])('whether %s proves a cancellation', (_what, xml, cancelled) => {
  expect(read(xml)).toMatchObject({ accessKey: KEY, cancelled });
});

test.each([
  ['DOCTYPE', `<!DOCTYPE a [<!ENTITY b "bb"><!ENTITY c "&b;&b;">]>${nfe().replace(DATE, '&c;')}`],
  ['not well-formed', nfe().replace(DATE, '&c;')],
  ['not well-formed', nfe().slice(0, -20)],
  ['nests over 64', '<a>'.repeat(100_000)],
  ['200,000 elements', '<a/>'.repeat(200_001)],
  ['larger than 8 MiB', ' '.repeat(2 ** 23 + 1)],
  ['not XML', 'Nenhum arquivo'],
  ['not an NF-e', `<MDFe><infMDFe><ide/><infNFe><chNFe>${KEY}</chNFe></infNFe></infMDFe></MDFe>`],
  ['batch of 2', `<enviNFe>${nfe()}${nfe()}</enviNFe>`],
])('a file is refused: %s', (cause, xml) => expect(() => read(xml)).toThrow(cause));

const SAMPLES = join(import.meta.dirname, '../../../../../../shared/providers/sieg/samples');

// Other projects' test files, which are not ours to ship.
if (existsSync(SAMPLES)) {
  const expected = JSON.parse(readFileSync(join(SAMPLES, 'expected.json'), 'utf8'));
  test.each(Object.keys(expected))('the public sample %s', (name) => {
    const { bom, protocolKeyMatches, keyCheckDigitValid, ...values } = expected[name];
    const file = readFiscalFile(readFileSync(join(SAMPLES, name)));
    expect(file).toMatchObject(values);
    expect(isAccessKey(file.accessKey)).toBe(keyCheckDigitValid);
    const saysCancelled = values.eventType === '110111' || values.protocolStatus === '101';
    expect(file.cancelled).toBe(saysCancelled && protocolKeyMatches);
  });
}
