// The first accent may be on the last line, so the whole file is examined, off the main thread.
import { isUtf8 } from 'node:buffer';
import { parentPort, workerData } from 'node:worker_threads';

import { chardet } from 'jschardet';

/**
 * UTF-8's byte-order mark, accents and typographic marks, a byte to a character. It leaves out the few
 * that also make sense in Windows-1252, such as "Ã" before a quote or a hard space.
 */
const SURELY_UTF8 =
  /^\xef\xbb\xbf|\xc3[\x80-\x90\x95\x98-\x9f\xa1-\xbf]|\xc2[\xa0-\xbf]|\xe2[\x80\x82][\x80-\xbf]/;

/** The first line that is not UTF-8 in a file that otherwise is, counted from 1, or else 0. */
function strayLine(text) {
  if (!SURELY_UTF8.test(text)) return 0;
  return text.split(/\r\n?|\n/).findIndex((line) => !isUtf8(Buffer.from(line, 'latin1'))) + 1;
}

const { encoding } = chardet.detect(workerData, {
  maxBytes: workerData.length,
  // What Excel writes. With every encoding allowed, "João" is at times read as Romanian "Joăo".
  includeEncodings: ['utf-8', 'utf-8-sig', 'utf-16', 'windows-1252'],
});
const isSuspect = encoding && !/^utf-16/i.test(encoding) && !isUtf8(workerData);
parentPort.postMessage({
  encoding,
  strayLine: isSuspect ? strayLine(Buffer.from(workerData).toString('latin1')) : 0,
});
