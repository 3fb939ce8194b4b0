// The first accent may be on the last line, so the whole file is examined, off the main thread.
import { parentPort, workerData } from 'node:worker_threads';

import { chardet } from 'jschardet';

const { encoding } = chardet.detect(workerData, {
  maxBytes: workerData.length,
  // What Excel writes. With every encoding allowed, "João" is at times read as Romanian "Joăo".
  includeEncodings: ['utf-8', 'utf-8-sig', 'utf-16', 'windows-1252'],
});
parentPort.postMessage(encoding);
