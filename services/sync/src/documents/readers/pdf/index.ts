import { fileURLToPath } from 'node:url';
import type { UnreadKind } from '@catraca/connector-kit/document-text';
import { message } from '@catraca/platform/basics';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { ReadError, type Reader } from '../reader.js';
import { hasUnknownSigns, inSymbolFont } from '../symbols.js';
import { isShown, unreadKindOf, wordsOf } from './annotations.js';
import { layOut } from './layout.js';
import { hasMarks } from './marks.js';
import { operationsOf } from './operations.js';
import { paintingsOf } from './painting.js';
import type { Page, Pdf, TextItem } from './pdfjs.js';
import { shapesOf } from './shapes.js';
import { hasStruckText } from './strikes.js';

const CHARACTER_MAPS = new URL('../../../../node_modules/pdfjs-dist/cmaps/', import.meta.url);
const OPTIONS = {
  cMapUrl: fileURLToPath(CHARACTER_MAPS).replaceAll('\\', '/'),
  fontExtraProperties: true,
  // Decoding a scan takes about a second a page. PDF.js skips a larger image, with a warning.
  maxImageSize: 256 * 256,
  verbosity: 1,
};
/** A page with a picture and fewer characters than this has only a stamp or a caption. */
const CHARACTERS_OF_A_STAMP = 400;

const SKIPPED_PICTURE = /Image exceeded maximum/;
const SKIPPED_CONTENT =
  /ignoring (errors during|XObject|sub-stream|annotation)|loadFont|Font .* is not available|Unknown command|Invalid stream|Unterminated|Filter .* not supported|_parsedAnnotations/;

// PDF.js hands its fonts over with this method, which Node 20 lacks.
(ArrayBuffer.prototype as { transferToFixedLength?: unknown }).transferToFixedLength ??= function (
  this: ArrayBuffer,
  length: number,
): ArrayBuffer {
  return this.slice(0, length);
};

const { OPS } = (await getResolvedPDFJS()) as { OPS: Record<string, number> };
const OPERATOR_NAMES = new Map(Object.entries(OPS).map(([name, number]) => [number, name]));

type NoteUnread = (kind: UnreadKind) => void;

function symbolFontOf(name: string, code: string): string {
  // LibreOffice draws any symbol font with this one, and keeps the other's codes. Only the usual
  // bullets and boxes tell which font that was.
  if (name.includes('OpenSymbol')) {
    if (code === '\uf0b7') return 'Symbol';
    return /[\uf076\uf0a7\uf0a8\uf0d8\uf0fb-\uf0fe]/.test(code) ? 'Wingdings' : '';
  }
  const [, family = '', number] = /(Symbol|W\w+dings) ?([23])?/.exec(name) ?? [];
  return number ? `${family} ${number}` : family;
}

function withSymbols(
  { commonObjs: fonts }: Page,
  item: TextItem,
  noteUnread: NoteUnread,
): TextItem {
  if (item.str.trim() === '') return item;
  const font = fonts.has(item.fontName) ? fonts.get(item.fontName) : '';
  const { name = '', composite, toUnicode } = typeof font === 'string' ? {} : font;
  // Such a font numbers its glyphs and maps none to a character, so its text would be misread.
  if (composite && toUnicode?.firstChar !== undefined) noteUnread('characters');
  const str = item.str.replace(/\p{Co}/gu, (code) => inSymbolFont(symbolFontOf(name, code), code));
  return { ...item, str };
}

async function readPage(page: Page, warnings: string[], noteUnread: NoteUnread): Promise<string> {
  const operations = operationsOf(await page.getOperatorList(), OPERATOR_NAMES);
  const painted = paintingsOf(operations);
  const items = (await page.getTextContent()).items.map((item) =>
    withSymbols(page, item, noteUnread),
  );
  const inserts = (await page.getAnnotations()).filter(isShown).flatMap((annotation) => {
    const painting = painted.annotations.get(annotation.id);
    const kind = unreadKindOf(annotation, painting);
    if (kind) noteUnread(kind);
    const text = wordsOf(annotation, painting).replace(/\s+/g, ' ');
    return text ? { text, rect: annotation.rect } : [];
  });
  page.cleanup();

  const text = layOut(items, inserts);
  const characters = text.replace(/\s/g, '').length;
  const { hasPicture, hasDrawing, hasPaths, text: drawnText } = painted.page;
  if (hasPicture || warnings.some((it) => SKIPPED_PICTURE.test(it))) {
    noteUnread(characters < CHARACTERS_OF_A_STAMP ? 'scan' : 'picture');
  } else if (characters === 0 && (hasPaths || drawnText.trim())) noteUnread('no_text');
  const shapes = shapesOf(operations);
  if (hasDrawing || hasMarks(shapes, items)) noteUnread('drawing');
  if (hasStruckText(items, shapes)) noteUnread('strike');
  if (hasUnknownSigns(text)) noteUnread('characters');
  if (warnings.some((it) => SKIPPED_CONTENT.test(it))) noteUnread('unknown');
  return `${text.replace(/(?!\n)\p{Cc}/gu, ' ')}\n`;
}

async function open(file: Buffer): Promise<Pdf> {
  try {
    return (await getDocumentProxy(new Uint8Array(file), OPTIONS)) as Pdf;
  } catch (error) {
    if ((error as Error).name !== 'PasswordException') throw error;
    throw new ReadError('unreadable', message('document_locked', 'It needs a password'));
  }
}

export const read: Reader = async (file, unread) => {
  // PDF.js tells of what it skips only on the console. This thread reads one file at a time.
  const warnings: string[] = [];
  console.warn = (warning: unknown): void => void warnings.push(String(warning));
  const pdf = await open(file);
  try {
    if (await pdf.getAttachments()) unread.add('attachment');
    const { info } = await pdf.getMetadata();
    if (info.IsXFAPresent) unread.add('form');
    const pages = [];
    for (let number = 1; number <= pdf.numPages; number += 1) {
      warnings.length = 0;
      pages.push(
        await readPage(await pdf.getPage(number), warnings, (it) => unread.add(it, number)),
      );
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
};
