import { isUtf8 } from 'node:buffer';

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import { message } from '@catraca/platform/basics';

import { GARBLED } from './garbled.js';
import { unreadable } from './table-error.js';

/** The encodings that offices use. With every encoding allowed, "João" is at times read as Romanian "Joăo". */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'windows-1252'];

/** Read as Windows-1252, a word of another alphabet is all accents: "Иван" becomes "Èâàí". */
const OTHER_ALPHABET = /[À-ÖØ-öø-ÿ]{4}/;
const MISREAD = new RegExp(`${GARBLED.source}|${OTHER_ALPHABET.source}`, 'u');

/**
 * The text of a table or a document, or a `TableError` if it would be garbled.
 * It takes a second for 10 MiB, so give a large file a thread of its own.
 */
export function decodeText(bytes: Uint8Array): string {
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 };
  const text = legacyHookDecode(bytes, chardet.detect(bytes, options).encoding ?? undefined);
  if (/\0.?\0/s.test(text)) {
    const advice =
      'The file is not text in one known encoding. Save it as XLSX without a password, or as UTF-8.';
    throw unreadable(message('file_not_text', advice));
  }
  const at = isUtf8(bytes) ? -1 : text.search(MISREAD);
  if (at < 0) return text;
  const line = text.slice(0, at).split(/\r\n?|\n/).length;
  const advice = `Line ${line} would have garbled accents: the file mixes encodings, or is in an old one. Correct them and save it as UTF-8.`;
  throw unreadable(message('line_garbled', advice, { line }));
}
