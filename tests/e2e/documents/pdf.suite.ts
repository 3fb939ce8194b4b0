import { degrees, PDFDocument, PDFName, PDFString } from 'pdf-lib';
import { headingOver, sample } from './support.js';

const PROSE = 'The parties have agreed on these terms.\n'.repeat(15);
const RECT = { x: 200, y: 695, width: 150, height: 18 };

async function pdfWith(draw, text = 'Multa:') {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage();
  page.drawText(text, { x: 40, y: 700, size: 12 });
  await draw(page, pdf);
  return pdf.save();
}

function annotate({ doc, node }, Subtype, more = {}) {
  const annotation = { Type: 'Annot', Subtype, Rect: [200, 695, 300, 715], ...more };
  node.addAnnot(doc.context.register(doc.context.obj(annotation)));
}

function paint({ doc, node }, operators) {
  node.addContentStream(doc.context.register(doc.context.stream(operators)));
}

const picture = (side) => (page) => {
  const { context } = page.doc;
  const size = { Width: side, Height: side, BitsPerComponent: 8, ColorSpace: 'DeviceGray' };
  const image = context.flateStream(new Uint8Array(side * side), { Subtype: 'Image', ...size });
  page.node.setXObject(PDFName.of('Picture'), context.register(image));
  paint(page, 'q 99 0 0 99 9 9 cm /Picture Do Q');
};

const painted = (operators) => (page) => paint(page, operators);

function dots(isInked) {
  const grid = Array.from({ length: 21 * 21 }, (_, n) => [n % 21, Math.floor(n / 21)]);
  const inked = grid.filter(([x, y]) => isInked(x, y));
  return painted(inked.map(([x, y]) => `${x * 3} ${y * 3} 2 2 re f`).join(' '));
}

const flattenedRadio = (choice) => (page, pdf) => {
  const radio = pdf.getForm().createRadioGroup('prazo');
  for (const x of [40, 90])
    radio.addOptionToPage(`${x}`, page, { x, y: 99, width: 12, height: 12 });
  if (choice) radio.select(choice);
  pdf.getForm().flatten();
};

function struckOnItsSide(page) {
  page.drawText('900,00', { x: 400, y: 100, size: 12, rotate: degrees(90) });
  paint(page, '396 100 m 396 140 l S');
}

function struckDigit(page) {
  page.drawText('5', { x: 400, y: 100, size: 12 });
  paint(page, '400 104 m 407 104 l S');
}

const ring = (page) => page.drawEllipse({ x: 55, y: 704, xScale: 20, yScale: 9, borderWidth: 1 });
const bullets = (page) => [700, 676].map((y) => page.drawCircle({ x: 30, y: y + 4, size: 2 }));

export function pdf(read) {
  test.each([
    ['form.pdf', /Valor da multa: +\[multa: R\$ 50\.000,00\]/, []],
    ['cjk.pdf', /Valor da multa: +違約金 5000 USD/, []],
    ['stamp.pdf', /^Assinado eletronicamente/, ['scan 1']],
  ])('%s', async (name, text, unread) => {
    expect(await read(name)).toMatchObject({ text: expect.stringMatching(text), unread });
  });

  test('each kind of field is read with its value', async () => {
    const file = await pdfWith((page, pdf) => {
      const form = pdf.getForm();
      const at = (line) => ({ ...RECT, y: 600 - 30 * line });
      form.createCheckBox('com').addToPage(page, at(0));
      form.createCheckBox('sem').addToPage(page, at(1));
      form.getCheckBox('sem').check();
      const radio = form.createRadioGroup('prazo');
      radio.addOptionToPage('12', page, at(2));
      radio.addOptionToPage('30', page, at(3));
      radio.select('30');
      const index = form.createDropdown('indice');
      index.setOptions(['IPCA', 'IGP-M']);
      index.select('IGP-M');
      index.addToPage(page, at(4));
      form.createTextField('oculto').addToPage(page, { ...at(5), hidden: true });
      form.getTextField('oculto').setText('Not shown');
    });
    const { text, unread } = await read('a.pdf', file);
    expect(text.replace(/\s+/g, ' ')).toBe(
      'Multa: [com: ☐] [sem: ☒] [prazo: ☐] [prazo: ☒] [indice: IGP-M] ',
    );
    expect(unread).toEqual([]);
  });

  test('notes, typed text, stamps and strikes are read', async () => {
    const file = await pdfWith((page, { context }) => {
      annotate(page, 'Text', { Contents: PDFString.of('Rever'), T: PDFString.of('Juiz') });
      annotate(page, 'FreeText', { Contents: PDFString.of('R$ 7,00') });
      const Resources = { Font: { F: { Type: 'Font', Subtype: 'Type1', BaseFont: 'Helvetica' } } };
      const stamp = context.stream('BT /F 9 Tf (PAGO) Tj ET', { BBox: [0, 0, 99, 20], Resources });
      annotate(page, 'Stamp', { AP: { N: context.register(stamp) } });
      const QuadPoints = [38, 712, 90, 712, 38, 696, 90, 696];
      annotate(page, 'StrikeOut', { Rect: [38, 696, 90, 712], QuadPoints });
    });
    const { text, unread } = await read('a.pdf', file);
    for (const words of [
      'note by Juiz: Rever',
      'note: R$ 7,00',
      'stamp: PAGO',
      'struck out: Multa:',
    ]) {
      expect(text).toContain(`[${words}]`);
    }
    expect(unread).toEqual([]);
  });

  test.each(['Pago', 'Em aberto'])('an amount stays under "%s"', async (heading) => {
    const columns = { Parcela: 40, Pago: 200, 'Em aberto': 300 };
    const file = await pdfWith((page) => {
      for (const [text, x] of Object.entries(columns)) page.drawText(text, { x, y: 600, size: 12 });
      page.drawText('900,00', { x: columns[heading], y: 580, size: 12 });
    });
    const { text } = await read('a.pdf', file);
    expect(headingOver(text, '900,00', Object.keys(columns))).toBe(heading);
  });

  test.each([
    ['a large picture', picture(2000), ['picture 1']],
    ['a small picture', picture(16), ['picture 1']],
    ['a tick drawn with lines', (page) => paint(page, '9 9 m 12 5 l 19 19 l S'), ['drawing 1']],
    [
      'a line through text',
      (page) => paint(page, 'q 1 0 0 1 40 700 cm 0 4 m 60 4 l S Q'),
      ['strike 1'],
    ],
    ['two strikes in one path', painted('40 704 m 99 704 l 40 680 m 99 680 l S'), ['strike 1']],
    ['a strike that is not level', painted('40 701 m 140 707 l S'), ['strike 1']],
    ['a strike on its side', struckOnItsSide, ['strike 1']],
    ['a struck digit', struckDigit, ['strike 1']],
    ['a flattened radio button', flattenedRadio('90'), ['drawing 1']],
    ['flattened radio buttons, of which none is chosen', flattenedRadio(), []],
    ['a filled box beside a hollow one', painted('9 9 9 9 re f 49 9 9 9 re S'), ['drawing 1']],
    ['a ring round a word', ring, ['drawing 1']],
    ['a bar chart', painted('9 9 20 50 re 39 9 20 80 re 69 9 20 30 re f'), ['drawing 1']],
    ['a QR code', dots((x, y) => (x * y + x) % 3 > 0), ['drawing 1']],
    ['a dotted frame', dots((x, y) => x % 20 === 0 || y % 20 === 0), []],
    ['bullets', bullets, []],
    ['shaded cells', painted('.5 g 38 696 99 16 re 300 696 60 16 re 360 696 90 16 re f'), []],
    ['an underline', (page) => paint(page, '40 698 m 99 698 l S'), []],
    ['handwriting', (page) => annotate(page, 'Ink', { InkList: [[1, 1, 9, 9]] }), ['drawing 1']],
    ['an unknown annotation', (page) => annotate(page, 'NotYetInvented'), ['drawing 1']],
    ['an attachment', (_, pdf) => pdf.attach(sample('form.pdf'), 'a.pdf'), ['attachment']],
    ['a lost object', (page) => paint(page, '/Missing Do'), ['unknown 1']],
    ['a frame and a blank page', (page, pdf) => [page.drawRectangle(RECT), pdf.addPage()], []],
  ])('%s', async (_, draw, unread) => {
    expect((await read('a.pdf', await pdfWith(draw, PROSE))).unread).toEqual(unread);
  });

  test('a raised digit does not join the number before it', async () => {
    const raise = (page) => page.drawText('2', { x: 53.5, y: 705, size: 7 });
    expect((await read('a.pdf', await pdfWith(raise, '10'))).text).toBe('10²\n');
  });

  test('text in a font with no character map is listed as unread', async () => {
    const file = sample('cjk.pdf')
      .toString('latin1')
      .replace('/UniJIS-UTF16-H', '/Identity-H    ')
      .replace('(Japan1) /Supplement 2', '(Identity)            ');
    expect((await read('a.pdf', Buffer.from(file, 'latin1'))).unread).toEqual(['characters 1']);
  });
}
