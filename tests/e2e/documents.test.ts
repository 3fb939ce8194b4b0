import { pdf } from './documents/pdf.suite.js';
import { useReader } from './documents/support.js';
import { word } from './documents/word.suite.js';

const read = useReader();

describe('Word', () => word(read));
describe('PDF', () => pdf(read));

describe('text', () => {
  const text = 'A indenização não é devida.\nSão R$ 40,00.';

  test.each([
    ['UTF-8', Buffer.from(`\ufeff${text}`)],
    ['Windows-1252', Buffer.from(text, 'latin1')],
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('%s', async (_, file) => {
    expect(await read('a.txt', file)).toMatchObject({ text, unread: [] });
  });

  test('mixed encodings are refused, with the cause', async () => {
    const file = Buffer.concat([Buffer.from(`${text}\n`), Buffer.from('Ação', 'latin1')]);
    const found = await read('a.txt', file);
    expect(found.unreadable).toMatch(/^Line \d .* mixes encodings/);
  });

  test.each([
    ['a.html', 'Multa', 'HTML'],
    ['a.doc', '<!-- saved -->\n<HTML><body>Multa', 'HTML'],
    ['a.pdf', '<!DOCTYPE html><title>Sign in</title>', 'HTML'],
    ['a.txt', Buffer.from('\ufeff<p>Multa</p>', 'utf16le'), 'HTML'],
    ['a.docx', '{\\rtf1\\ansi Multa}', 'RTF'],
    ['a.md', '{\\rtf1\\ansi Multa}', 'RTF'],
    ['a.doc', 'MIME-Version: 1.0\nContent-Transfer-Encoding: base64\n\nTXVsdGE=', 'MIME'],
    ['a.doc', '<?xml version="1.0"?><?mso-application progid="Word.Document"?><a/>', 'XML'],
  ])('markup is refused by name: %s, %#', async (name, file, format) => {
    const unreadable = `It is ${format}, which is not read: save it as PDF or DOCX`;
    expect(await read(name, file)).toMatchObject({ unreadable, passages: [] });
  });

  test.each([
    ['a.md', '<div align="center">Title</div>\n\n# Notes'],
    ['a.xml', '<?xml version="1.0"?><NFe><vNF>9.00</vNF></NFe>'],
    ['a.txt', 'If a < b, write <b>so</b>.'],
  ])('%s may hold tags', async (name, file) => {
    expect((await read(name, file)).text).toBe(file);
  });
});
