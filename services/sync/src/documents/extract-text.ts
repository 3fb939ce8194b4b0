import { hash } from 'node:crypto';
import type { Passage } from '@catraca/connector-kit';
import { MAX_DOCUMENT_CHARACTERS } from './limits.js';
import { PLACES, toPassages } from './passages.js';
import type { Format } from './project.entities.js';
import { markupOf } from './readers/markup.js';
import { OversizedDocument, UnreadableDocument, type Reader } from './readers/reader.js';
import { Unread, type UnreadPart } from './unread-parts.js';

export interface Upload {
  name: string;
  file: Uint8Array;
}

export interface Extraction {
  format: Format;
  sha256: string;
  textSha256: string | null;
  characters: number;
  passages: Passage[];
  pagesWithoutText: number[];
  unreadable: string | null;
  unreadParts: UnreadPart[];
}

export interface Refusal {
  /** Which limit the file is past. */
  tooLarge: string;
}

/** Loading is a step of its own, so that a broken library is never taken for a broken file. */
const READERS: Record<Format, () => Promise<{ read: Reader }>> = {
  text: () => import('./readers/text.js'),
  pdf: () => import('./readers/pdf/index.js'),
  docx: () => import('./readers/docx/index.js'),
};

const UNSUPPORTED = 'It is not text, Markdown, PDF or DOCX';
const DAMAGED: Record<Format, string> = {
  text: UNSUPPORTED,
  pdf: 'It is a damaged PDF, or not a PDF',
  docx: `${UNSUPPORTED}, or it is damaged or needs a password`,
};

function formatOf(name: string, file: Buffer): Format {
  const start = file.toString('latin1', 0, 1024);
  if (start.startsWith('PK\x03\x04')) return 'docx';
  if (/^%PDF|%PDF-\d\.\d\s+(%|\d+ \d+ obj)/.test(start)) return 'pdf';
  if (markupOf('', start)) return 'text';
  if (/\.pdf$/i.test(name)) return 'pdf';
  return /\.docx$/i.test(name) ? 'docx' : 'text';
}

function whyUnreadable(name: string, format: Format, text: string): string | null {
  if (text.includes('\0')) return UNSUPPORTED;
  const markup = format === 'text' && markupOf(name, text);
  if (markup) return `It is ${markup}, which is not read: save it as PDF or DOCX`;
  if (text.trim() !== '') return null;
  return format === 'pdf' ? 'It holds no text: a scan needs OCR first' : 'It holds no text';
}

/** Runs in a worker thread. */
export default async function extractText(upload: Upload): Promise<Extraction | Refusal> {
  const file = Buffer.from(upload.file.buffer, upload.file.byteOffset, upload.file.byteLength);
  const format = formatOf(upload.name, file);
  const unread = new Unread();
  const nothing = (unreadable: string | null): Extraction => ({
    ...{ format, sha256: hash('sha256', file), textSha256: null, characters: 0, passages: [] },
    ...{ pagesWithoutText: [], unreadable, unreadParts: unread.parts(PLACES[format].unit) },
  });
  const { read } = await READERS[format]();
  let parts;
  try {
    parts = await read(file, unread);
  } catch (error) {
    if (error instanceof OversizedDocument) return { tooLarge: error.message };
    return nothing(error instanceof UnreadableDocument ? error.message : DAMAGED[format]);
  }

  const text = parts.join(PLACES[format].ending).toWellFormed().normalize();
  const unreadable = whyUnreadable(upload.name, format, text);
  if (unreadable) return nothing(unreadable);
  if (text.length > MAX_DOCUMENT_CHARACTERS) {
    return { tooLarge: `Its text has more than ${MAX_DOCUMENT_CHARACTERS} characters` };
  }
  return {
    ...nothing(null),
    textSha256: hash('sha256', text),
    characters: text.length,
    passages: toPassages(format, text),
    pagesWithoutText:
      format === 'pdf' ? parts.flatMap((page, index) => (page.trim() ? [] : [index + 1])) : [],
  };
}
