// The first accent may be on the last line, so the whole file is examined, off the main thread.
import { parentPort, workerData } from 'node:worker_threads';

import { decodeText } from '../dist/text.js';

const utf8 = new TextEncoder().encode(decodeText(workerData));
parentPort.postMessage(utf8, [utf8.buffer]);
