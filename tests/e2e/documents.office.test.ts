import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { docxOf, headingOver, useReader } from './documents/support.js';

const HEADINGS = ['Parcela', 'Pago', 'Em aberto'];
const NAMESPACES = ['office', 'text', 'table', 'style']
  .map((it) => `xmlns:${it}="urn:oasis:names:tc:opendocument:xmlns:${it}:1.0"`)
  .join(' ');

const words = fc.constantFrom('locação', 'fiador', 'não', 'R$ 3.200,00', '§ 2º', '“multa”', '10%');
const phrase = fc.array(words, { minLength: 1, maxLength: 30 }).map((it) => it.join(' '));
const contracts = fc.sample(
  fc.record({
    ...{ header: words, footer: words, note: phrase, field: words },
    first: fc.integer({ min: 1, max: 20 }),
    clauses: fc.array(fc.tuple(phrase, fc.array(phrase, { maxLength: 2 })), {
      minLength: 1,
      maxLength: 3,
    }),
    columns: fc.array(fc.constantFrom(1, 2), { minLength: 1, maxLength: 5 }),
  }),
  { seed: 1, numRuns: 6 },
);

const p = (text) => `<text:p>${text}</text:p>`;
const list = (items, style = '') =>
  `<text:list ${style}>${items.map((it) => `<text:list-item>${it}</text:list-item>`).join('')}</text:list>`;
const rowsOf = ({ columns }) => [
  HEADINGS,
  ...columns.map((column, n) => [`Mês ${n}`, '', ''].with(column, `${n + 1}77,00`)),
];

function sourceOf(contract) {
  const { header, footer, note, field, first, clauses } = contract;
  const cells = (row) => row.map((it) => `<table:table-cell>${p(it)}</table:table-cell>`).join('');
  const rows = rowsOf(contract).map((row) => `<table:table-row>${cells(row)}</table:table-row>`);
  const items = clauses.map(([text, parts]) => p(text) + (parts.length ? list(parts.map(p)) : ''));
  return `<?xml version="1.0" encoding="UTF-8"?>
  <office:document ${NAMESPACES} office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.text">
    <office:automatic-styles>
      <style:page-layout style:name="Page"/>
      <text:list-style style:name="Clauses">
        <text:list-level-style-number text:level="1" style:num-format="1" style:num-prefix="Cláusula " style:num-suffix="ª" text:start-value="${first}"/>
        <text:list-level-style-number text:level="2" style:num-format="a" style:num-suffix=")"/>
      </text:list-style>
    </office:automatic-styles>
    <office:master-styles><style:master-page style:name="Standard" style:page-layout-name="Page">
      <style:header>${p(`Topo ${header}`)}</style:header><style:footer>${p(`Pé ${footer}`)}</style:footer>
    </style:master-page></office:master-styles>
    <office:body><office:text>
      ${p(`Título: <text:title text:fixed="true">${field}</text:title>`)}
      ${list(items, 'text:style-name="Clauses"')}
      <table:table><table:table-column table:number-columns-repeated="3"/>${rows.join('')}</table:table>
      ${p(`Fim<text:note text:note-class="footnote"><text:note-body>${p(`Nota ${note}`)}</text:note-body></text:note>`)}
    </office:text></office:body>
  </office:document>`;
}

const proseOf = ({ field, first, clauses }) => [
  `Título: ${field}`,
  ...clauses.flatMap(([text, parts], n) => [
    `Cláusula ${first + n}ª ${text}`,
    ...parts.map((part, index) => `${'ab'[index]}) ${part}`),
  ]),
];

const box = (code) => `<w:r><w:sym w:font="Wingdings" w:char="F0${code}"/></w:r>`;

const read = useReader();
let folder;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'catraca-documents-'));
  const sources = contracts.map((_, n) => join(folder, `${n}.fodt`));
  await Promise.all(contracts.map((it, n) => writeFile(sources[n], sourceOf(it))));
  await writeFile(join(folder, 'boxes.docx'), docxOf(`<w:p>${box('FE')}${box('A8')}</w:p>`));
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
  for (const format of ['docx', 'pdf']) {
    const options = [profile, '--headless', '--convert-to', format, '--outdir', folder];
    const others = format === 'pdf' ? [join(folder, 'boxes.docx')] : [];
    await promisify(execFile)('soffice', [...options, ...sources, ...others]);
  }
}, 300_000);
afterAll(() => rm(folder, { recursive: true, force: true }));

test("Word's tick boxes keep their ticks in LibreOffice's PDF", async () => {
  const found = await read('boxes.pdf', await readFile(join(folder, 'boxes.pdf')));
  expect(found).toMatchObject({ text: expect.stringMatching(/^☑ ?☐\n$/), unread: [] });
});

describe.each([...contracts.entries()])('contract %i, as LibreOffice writes it', (n, contract) => {
  const written = async (name) => read(name, await readFile(join(folder, name)));
  const { header, footer, note, columns } = contract;

  test('in DOCX', async () => {
    const { text, unread } = await written(`${n}.docx`);
    expect(text.split('\n')).toEqual([
      ...proseOf(contract),
      ...rowsOf(contract).map((row) => `| ${row.join(' | ')} |`),
      ...['Fim[footnote 1]', `[footnote] 1. Nota ${note}`],
      ...[`[header] Topo ${header}`, `[footer] Pé ${footer}`],
    ]);
    expect(unread).toEqual([]);
  });

  test('in PDF', async () => {
    const { text, unread } = await written(`${n}.pdf`);
    const body = [...proseOf(contract), ...rowsOf(contract).flat(), 'Fim'].join('');
    for (const part of [body, `Topo ${header}`, `Pé ${footer}`, `Nota ${note}`]) {
      expect(text.replace(/\s/g, '')).toContain(part.replace(/\s/g, ''));
    }
    const found = columns.map((_, row) => headingOver(text, `${row + 1}77,00`, HEADINGS));
    expect(found).toEqual(columns.map((column) => HEADINGS[column]));
    expect(unread).toEqual([]);
  });
});
