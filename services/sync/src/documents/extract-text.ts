import { hash } from 'node:crypto';
import type { Passage } from '@catraca/connector-kit';
import { PLACES, toPassages } from '@catraca/connector-kit/document-text';
import { message, type Message } from '@catraca/platform/basics';
import type { DocumentRow, Format } from './project.entities.js';
import { markupOf } from './readers/markup.js';
import { ReadError, type Reader } from './readers/reader.js';
import { Unread } from './unread-parts.js';

const MAX_DOCUMENT_CHARACTERS = 20_000_000;

export interface Upload {
  name: string;
  file: Uint8Array;
}

/** What the file itself tells of a document. */
export type Extraction = Omit<
  DocumentRow,
  'id' | 'project' | 'name' | 'bytes' | 'passages' | 'uploadedAt' | 'sweepAt'
> & { passages: Passage[] };

export interface Refusal {
  /** Which limit the file is past. */
  tooLarge: Message;
}

/** Loading is a step of its own, so that a broken library is never taken for a broken file. */
const READERS: Record<Format, () => Promise<{ read: Reader }>> = {
  text: () => import('./readers/text.js'),
  pdf: () => import('./readers/pdf/index.js'),
  docx: () => import('./readers/docx/index.js'),
};

const UNSUPPORTED = message('document_unsupported', 'It is not text, Markdown, PDF or DOCX');
const DAMAGED: Record<Format, Message> = {
  text: UNSUPPORTED,
  pdf: message('document_pdf_damaged', 'It is a damaged PDF, or not a PDF'),
  docx: message('document_damaged', `${UNSUPPORTED.text}, or it is damaged or needs a password`),
};

function formatOf(name: string, file: Buffer): Format {
  const start = file.toString('latin1', 0, 1024);
  if (start.startsWith('PK\x03\x04')) return 'docx';
  if (/^%PDF|%PDF-\d\.\d\s+(%|\d+ \d+ obj)/.test(start)) return 'pdf';
  if (markupOf('', start)) return 'text';
  if (/\.pdf$/i.test(name)) return 'pdf';
  return /\.docx$/i.test(name) ? 'docx' : 'text';
}

function whyUnreadable(name: string, format: Format, text: string): Message | null {
  if (text.includes('\0')) return UNSUPPORTED;
  const markup = format === 'text' && markupOf(name, text);
  if (markup) {
    const advice = `It is ${markup}, which is not read: save it as PDF or DOCX`;
    return message('document_is_markup', advice, { markup });
  }
  if (text.trim() !== '') return null;
  return format === 'pdf'
    ? message('document_is_scan', 'It holds no text: a scan needs OCR first')
    : message('document_empty', 'It holds no text');
}

/** Runs in a worker thread. */
export default async function extractText(upload: Upload): Promise<Extraction | Refusal> {
  const file = Buffer.from(upload.file.buffer, upload.file.byteOffset, upload.file.byteLength);
  const format = formatOf(upload.name, file);
  const unread = new Unread();
  const withoutText = (why: Message | null): Extraction => ({
    ...{ format, sha256: hash('sha256', file), textSha256: null, characters: 0, passages: [] },
    ...{ pagesWithoutText: [], unreadable: why?.text ?? null, whyUnreadable: why },
    unreadParts: unread.parts(PLACES[format].unit),
  });
  const { read } = await READERS[format]();
  let parts;
  try {
    parts = await read(file, unread);
  } catch (error) {
    if (!(error instanceof ReadError)) return withoutText(DAMAGED[format]);
    return error.kind === 'too_large' ? { tooLarge: error.said } : withoutText(error.said);
  }

  const text = parts.join(PLACES[format].ending).toWellFormed().normalize();
  const unreadable = whyUnreadable(upload.name, format, text);
  if (unreadable) return withoutText(unreadable);
  if (text.length > MAX_DOCUMENT_CHARACTERS) {
    const advice = `Its text has more than ${MAX_DOCUMENT_CHARACTERS} characters. Split the document.`;
    return { tooLarge: message('document_too_long', advice, { most: MAX_DOCUMENT_CHARACTERS }) };
  }
  return {
    ...withoutText(null),
    textSha256: hash('sha256', text),
    characters: text.length,
    passages: toPassages(format, text),
    pagesWithoutText:
      format === 'pdf' ? parts.flatMap((page, index) => (page.trim() ? [] : [index + 1])) : [],
  };
}
