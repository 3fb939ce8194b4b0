import fc from 'fast-check';
import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { makeSiegCompany, makeSiegDocument } from '../../packages/simulators/src/sieg/documents.js';
import { readFiscalFile } from '../../packages/connectors/sieg/src/fiscal/fiscal-file.js';
import { UnreadableFile } from '../../packages/connectors/sieg/src/fiscal/xml.js';
import { xmlsInZip } from '../../packages/connectors/sieg/src/fiscal/zip.js';
import { damage, damaged, fuzz, valueOrRefusal } from './support.js';

const company = fc.nat(9999).map((number) => makeSiegCompany(number).id);
const document = fc
  .record({
    type: fc.constantFrom('NFe', 'CTe'),
    number: fc.nat(999_999_999),
    issuedAt: fc.constantFrom('2025-07-31T23:30:00-03:00', '2024-02-29T00:00:00-04:00'),
    issuer: company,
    recipient: company,
    taker: fc.option(company, { nil: undefined }),
  })
  .map(makeSiegDocument);

const factsOf = ({ type, key, issuedAt, issuer, recipient, taker = null }) => ({
  ...{ kind: type.toLowerCase(), accessKey: key, issueDate: issuedAt, cancelled: false },
  ...{ issuer, recipient, taker },
});

const FILLERS = [
  '',
  ' ',
  '\r\n\t',
  '<!-- <cStat>101</cStat> -->',
  '<?pi x?>',
  '<xObs>101 &amp; &#231;</xObs>',
];

fuzz(
  'a document reads as it was written, whatever stands between its elements',
  200,
  document,
  fc.infiniteStream(fc.constantFrom(...FILLERS)),
  fc.constantFrom('utf8', 'utf16le'),
  (made, fillers, encoding) => {
    const text = made.text.replace(/(?<!\?)></g, () => `>${fillers.next().value}<`);
    const bytes = Buffer.from(
      encoding === 'utf8' ? text : `\ufeff${text.replace('\ufeff', '')}`,
      encoding,
    );
    expect(readFiscalFile(bytes)).toMatchObject(factsOf(made));
  },
);

fuzz('a document that was cut short is refused', 200, document, fc.nat(), ({ xml }, length) => {
  expect(() => readFiscalFile(xml.subarray(0, length % xml.length))).toThrow(UnreadableFile);
});

fuzz(
  'one slip in a document is refused, or spoils at most the field that holds it',
  500,
  document,
  damage,
  async (made, how) => {
    const read = await valueOrRefusal(UnreadableFile, () => readFiscalFile(damaged(made.xml, how)));
    if (!read) return;
    const { taker, ...facts } = factsOf(made);
    const wrong = Object.keys(facts).filter((name) => read[name] !== facts[name]);
    expect(wrong.length).toBeLessThanOrEqual(1);
    if (read.cancelled) expect(damaged(made.xml, how).toString()).toContain('cStat>101');
    if (read.taker !== taker) expect(wrong.filter((name) => name !== 'recipient')).toEqual([]);
  },
);

/** Entry by entry, because names may repeat. */
function zipOf(entries) {
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (const { name, made, isPacked } of entries) {
    const file = Object.assign(new (isPacked ? ZipDeflate : ZipPassThrough)(name), {
      mtime: '2025-01-01',
    });
    zip.add(file);
    file.push(made.xml, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

const name = fc.constantFrom('a.xml', 'A.XML', 'b.xml', 'mês/nota.xml', 'pasta\\nota.xml');
const entries = fc.array(fc.record({ name, made: document, isPacked: fc.boolean() }), {
  minLength: 1,
  maxLength: 3,
});
const textsOf = (files) => files.map((file) => file.toString('latin1'));

fuzz('a ZIP gives every document that it holds', 50, entries, async (files) => {
  expect(textsOf(await xmlsInZip(zipOf(files)))).toEqual(
    textsOf(files.map(({ made }) => made.xml)),
  );
});

fuzz(
  'a damaged ZIP is refused, or gives every document as it was',
  400,
  entries,
  damage,
  async (files, how) => {
    const xmls = await valueOrRefusal(UnreadableFile, () => xmlsInZip(damaged(zipOf(files), how)));
    if (xmls) expect(textsOf(xmls)).toEqual(textsOf(files.map(({ made }) => made.xml)));
  },
);
