import { docxOf } from './support.js';

const run = (text, look = '') => `<w:r><w:rPr>${look}</w:rPr><w:t>${text}</w:t></w:r>`;
const p = (...inside) => `<w:p>${inside.join('')}</w:p>`;
const plain = (text) => p(run(text));
const bare = (xml) => `<w:r>${xml}</w:r>`;
const mark = (type, form = '') => bare(`<w:fldChar w:fldCharType="${type}">${form}</w:fldChar>`);
const code = (text) => bare(`<w:instrText>${text}</w:instrText>`);
const field = (instruction, result) =>
  mark('begin') + instruction + mark('separate') + run(result) + mark('end');
const cell = (text, look = '') => `<w:tc><w:tcPr>${look}</w:tcPr>${plain(text)}</w:tc>`;
const row = (...cells) => `<w:tr>${cells.join('')}</w:tr>`;
const table = (...rows) => `<w:tbl>${rows.join('')}</w:tbl>`;
const math = (text) => `<m:r><m:t>${text}</m:t></m:r>`;
const numbered = (list, depth) =>
  p(
    `<w:pPr><w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${list}"/></w:numPr></w:pPr>`,
    run('x'),
  );
const level = (depth, format, pattern, more = '') =>
  `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${format}"/>${more}<w:lvlText w:val="${pattern}"/></w:lvl>`;
const list = (id, more = '') =>
  `<w:num w:numId="${id}"><w:abstractNumId w:val="0"/>${more}</w:num>`;
const lists = (...levels) =>
  `<w:abstractNum w:abstractNumId="0">${levels.join('')}</w:abstractNum>${list(1)}`;
const textBox = `<w:txbxContent>${plain('Urgente')}</w:txbxContent>`;
const drawn = (xml) => bare(`<w:drawing>${xml}</w:drawing>`);

export function word(read) {
  test.each([
    ['field.docx', 'O aluguel é de R$ 3.200,00 por mês.'],
    ['numbers.docx', 'Cláusula 7ª Do objeto.\nCláusula 8ª Da multa.'],
    ['paid.docx', '| Parcela | Pago | Em aberto |\n| Março | 900,00 |  |'],
    ['owed.docx', '| Parcela | Pago | Em aberto |\n| Março |  | 900,00 |'],
    ['boxes.docx', '☐ Com fiador\n☒ Sem fiador'],
  ])('%s', async (name, text) => {
    expect(await read(name)).toMatchObject({ text: `Contrato de teste.\n${text}`, unread: [] });
  });

  test.each([
    [
      'a field inside another’s instruction',
      p(field(code('IF ') + field(code('REF a'), '1'), 'Sim')),
      'Sim',
    ],
    [
      'a drop-down',
      p(
        mark(
          'begin',
          '<w:ffData><w:ddList><w:result w:val="1"/><w:listEntry w:val="IPCA"/><w:listEntry w:val="IGP-M"/></w:ddList></w:ffData>',
        ),
        code('FORMDROPDOWN'),
        mark('separate'),
        mark('end'),
      ),
      'IGP-M',
    ],
    [
      'tick boxes as controls and as symbols',
      p(
        `<w:sdt><w:sdtPr><w14:checkbox><w14:checked w14:val="1"/></w14:checkbox></w:sdtPr><w:sdtContent>${run('R')}</w:sdtContent></w:sdt>`,
        bare('<w:sym w:font="Wingdings" w:char="F0A8"/>'),
        run('þ', '<w:rFonts w:ascii="Wingdings"/>'),
      ),
      '☒☐☑',
    ],
    [
      'struck, hidden and raised text',
      p(
        run('9', '<w:strike/>'),
        run('00', '<w:strike/>'),
        run('x', '<w:vanish/>'),
        run(' 10'),
        run('2', '<w:vertAlign w:val="superscript"/>'),
      ),
      '[struck out: 900] 10²',
    ],
    [
      'merged, skipped and nested cells',
      table(
        row(cell('A', '<w:gridSpan w:val="2"/>'), cell('B', '<w:vMerge w:val="restart"/>')),
        row(
          '<w:trPr><w:gridBefore w:val="1"/></w:trPr>',
          `<w:sdt><w:sdtContent>${cell('C')}</w:sdtContent></w:sdt>`,
          cell('', '<w:vMerge/>'),
        ),
        row(`<w:tc>${table(row(cell('D'), cell('E')))}</w:tc>`, cell(''), cell('F')),
      ),
      '| A | ← | B |\n|  | C | ↑ |\n| \\| D \\| E \\| |  | F |',
    ],
    [
      'a text box, once',
      p(
        bare(
          `<mc:AlternateContent><mc:Choice Requires="wps"><w:drawing>${textBox}</w:drawing></mc:Choice><mc:Fallback><w:pict>${textBox}</w:pict></mc:Fallback></mc:AlternateContent>`,
        ),
      ),
      '[text box: Urgente]',
    ],
    [
      'a watermark',
      p(bare('<w:pict><v:shape><v:textpath string="MINUTA"/></v:shape></w:pict>')),
      '[text box: MINUTA]',
    ],
    [
      'an equation',
      p(
        `<m:oMath><m:f><m:num>${math('1')}</m:num><m:den><m:sSup><m:e>${math('i')}</m:e><m:sup>${math('n')}</m:sup></m:sSup></m:den></m:f></m:oMath>`,
      ),
      '(1)/(i^(n))',
    ],
  ])('%s is read', async (_, body, text) => {
    expect(await read('a.docx', docxOf(body))).toMatchObject({ text, unread: [] });
  });

  test.each([
    ['picture', drawn('<a:blip r:embed="x"/>')],
    ['chart', drawn('<c:chart r:id="x"/>')],
    ['drawing', drawn('<a:prstGeom prst="mathMultiply"/>')],
    ['drawing', drawn('<a:graphicData uri="urn:not-yet-invented"/>')],
    ['attachment', bare('<w:object><o:OLEObject/></w:object>')],
    ['attachment', '<w:altChunk r:id="x"/>'],
    ['field', '<w:fldSimple w:instr="DOCPROPERTY Valor"/>'],
    ['field', mark('begin') + code('EQ \\f(1,2)') + mark('end')],
    ['deletion', `<w:del>${bare('<w:delText>900</w:delText>')}</w:del>`],
    ['equation', '<m:oMath><m:m/></m:oMath>'],
    ['characters', bare('<w:sym w:font="Private" w:char="F041"/>')],
    ['unknown', '<w:notYetInvented/>'],
    ['unknown', '<mc:AlternateContent><mc:Choice Requires="w99"/></mc:AlternateContent>'],
  ])('an unread part of kind %s is listed', async (kind, xml) => {
    const { unread, text } = await read('a.docx', docxOf(plain('Um') + p() + p(run('Dois'), xml)));
    expect(unread).toEqual([`${kind} 2`]);
    expect(text).toMatch(/^Um\nDois\D?$/);
  });

  test('list numbers follow their levels, continue across lists, and restart where the file says', async () => {
    const numbering =
      lists(
        level(0, 'upperRoman', '%1.'),
        level(1, 'decimal', '%1.%2', '<w:isLgl/>'),
        level(2, 'lowerLetter', '%3)'),
      ) +
      list(2) +
      list(3, '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="9"/></w:lvlOverride>');
    const body = ['10', '11', '12', '12', '11', '12', '20', '21', '30', '30'].map(([id, depth]) =>
      numbered(id, depth),
    );
    const { text } = await read('a.docx', docxOf(body.join(''), { numbering }));
    expect(text.split(/ x\n?/).join(' ')).toBe('I. 1.1 a) b) 1.2 a) II. 2.1 IX. X. ');
  });

  test('a style numbers its paragraphs, in words of the document’s language', async () => {
    const styles = `<w:docDefaults><w:rPrDefault><w:rPr><w:lang w:val="pt-BR"/></w:rPr></w:rPrDefault></w:docDefaults>
      <w:style w:styleId="Base"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
      <w:style w:styleId="Own"><w:basedOn w:val="Base"/></w:style>`;
    const body = p('<w:pPr><w:pStyle w:val="Own"/></w:pPr>', run('x')).repeat(2) + numbered(1, 1);
    const numbering = lists(level(0, 'ordinalText', 'Parágrafo %1'), level(1, 'hebrew1', '%2.'));
    expect(await read('a.docx', docxOf(body, { styles, numbering }))).toMatchObject({
      text: 'Parágrafo Primeiro x\nParágrafo Segundo x\n1. x',
      unread: ['numbering 3'],
    });
  });

  test('notes, comments and the headers that are shown follow the body', async () => {
    const references =
      '<w:footnoteReference w:id="7"/><w:endnoteReference w:id="7"/><w:commentReference w:id="0"/>';
    const section = `<w:sectPr><w:headerReference w:type="default" r:id="header1"/>
      <w:headerReference w:type="first" r:id="header2"/><w:footerReference w:type="default" r:id="footer1"/></w:sectPr>`;
    const file = docxOf(p(run('Texto'), bare(references)) + section, {
      footnotes: `<w:footnote w:id="7">${plain('Nota')}</w:footnote>`,
      endnotes: `<w:endnote w:id="7">${plain('Fim')}</w:endnote>`,
      comments: `<w:comment w:id="0" w:author="Jurídico">${plain('Rever')}</w:comment>`,
      ...{ header1: plain('Sigiloso'), header2: plain('Not shown'), footer1: plain('CNPJ 1') },
    });
    expect((await read('a.docx', file)).text.split('\n')).toEqual([
      'Texto[footnote 1][endnote i][comment 1]',
      ...['[footnote] 1. Nota', '[endnote] i. Fim', '[comment by Jurídico] 1. Rever'],
      ...['[header] Sigiloso', '[footer] CNPJ 1'],
    ]);
  });

  test('each passage of a long table has its headings', async () => {
    const rows = row(cell('Março'), cell('900,00')).repeat(1000);
    const { passages } = await read('a.docx', docxOf(table(row(cell('Mês'), cell('Pago')), rows)));
    expect(passages.length).toBeGreaterThan(5);
    for (const { text } of passages.slice(0, -1)) expect(text).toContain('| Mês | Pago |');
  });

  test('endless nesting is refused', async () => {
    const file = docxOf('<w:sdt>'.repeat(300) + '</w:sdt>'.repeat(300));
    expect((await read('a.docx', file)).tooLarge).toMatchObject({
      code: 'document_too_deep',
      text: 'Its XML is nested more than 256 deep. Split the document.',
    });
  });
}
