import { hash } from 'node:crypto';
import { MAX_DOCUMENT_CHARACTERS } from './limits.js';
import { PLACES, toPassages, type Passage } from './passages.js';
import type { Format } from './project.entities.js';
import { loadReader } from './readers.js';

export interface Upload {
  name: string;
  file: Uint8Array;
}

export interface Extraction {
  format: Format;
  sha256: string;
  characters: number;
  passages: Passage[];
  pagesWithoutText: number[];
  unreadable: string | null;
}

const UNSUPPORTED = 'It is not text, Markdown, PDF or DOCX';
const DAMAGED: Record<Format, string> = {
  text: UNSUPPORTED,
  pdf: 'It is a damaged PDF, or not a PDF',
  docx: `${UNSUPPORTED}, or it is damaged or needs a password`,
};

function formatOf(name: string, file: Buffer): Format {
  const start = file.toString('latin1', 0, 4);
  if (start === 'PK\x03\x04') return 'docx';
  if (start === '%PDF' || /\.pdf$/i.test(name)) return 'pdf';
  return /\.docx$/i.test(name) ? 'docx' : 'text';
}

function whyUnreadable(format: Format, text: string): string | null {
  if (text.includes('\0')) return UNSUPPORTED;
  if (text.trim() !== '') return null;
  return format === 'pdf' ? 'It holds no text: a scan needs OCR first' : 'It holds no text';
}

/** Runs in a worker thread. Past the limit on characters, it gives their count and no passages. */
export default async function extractText({ name, file: bytes }: Upload): Promise<Extraction> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const format = formatOf(name, file);
  const sha256 = hash('sha256', file);
  const nothing = { format, sha256, characters: 0, passages: [], pagesWithoutText: [] };
  const read = await loadReader[format]();
  let parts;
  try {
    parts = await read(file);
  } catch (error) {
    const isLocked = (error as Error).name === 'PasswordException';
    return { ...nothing, unreadable: isLocked ? 'It needs a password' : DAMAGED[format] };
  }

  const text = parts.join(PLACES[format].ending).toWellFormed().normalize();
  const unreadable = whyUnreadable(format, text);
  if (unreadable) return { ...nothing, unreadable };
  return {
    format,
    sha256,
    unreadable,
    characters: text.length,
    passages: text.length > MAX_DOCUMENT_CHARACTERS ? [] : toPassages(format, text),
    pagesWithoutText:
      format === 'pdf' ? parts.flatMap((page, index) => (page.trim() ? [] : [index + 1])) : [],
  };
}
