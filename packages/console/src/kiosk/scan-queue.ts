import { delay } from 'es-toolkit';
import type { Scan, ScanResult } from './scan.js';
import { sendScan } from './send-scan.js';

/** A refusal stays this long, or the person refused would read the next one's "Come in". */
const SHORTEST_REFUSAL_MS = 1000;
const REFUSALS: ScanResult['kind'][] = ['refused', 'unreadable', 'not-accepted', 'not-saved'];

type Show = (result: ScanResult | 'asking') => void;

/** Scans are sent one at a time, and their results shown, in the order of the people at the door. */
export class ScanQueue {
  private sent: Promise<unknown> = Promise.resolve();
  private shown = Promise.resolve();
  private lastInLine: Promise<ScanResult> | undefined;

  send(scan: Scan, timeoutMs: number): Promise<ScanResult> {
    // The timeout starts at the tap, so that with a silent network a queue of scans is soon on disk.
    const deadline = AbortSignal.timeout(timeoutMs);
    const answer = this.sent.then(() => sendScan(scan, deadline));
    this.sent = answer;
    return answer;
  }

  /** A repeated tap shows its answer again, but only if another has been shown since. */
  show(answer: Promise<ScanResult>, show: Show): void {
    if (answer === this.lastInLine) return;
    this.lastInLine = answer;
    this.shown = this.shown.then(async () => {
      show('asking');
      const result = await answer;
      show(result);
      if (REFUSALS.includes(result.kind)) await delay(SHORTEST_REFUSAL_MS);
    });
  }
}
