import { judge } from './judge.js';
import type { Scan, Verdict } from './scan.js';

/** Or whoever was refused would read the next person's "Come in". */
const SHORTEST_NO_MS = 1000;
const NOES: Verdict['kind'][] = ['refused', 'unreadable', 'not-accepted', 'not-saved'];

type Show = (verdict: Verdict | 'asking') => void;

/** Scans are judged one at a time, and their verdicts shown, in the order of the people at the door. */
export class DoorQueue {
  private judged: Promise<unknown> = Promise.resolve();
  private shown = Promise.resolve();
  private lastInLine: Promise<Verdict> | undefined;

  judge(scan: Scan, patienceMs: number): Promise<Verdict> {
    // From the tap, so that a silent network cannot leave a crowd's scans waiting in memory.
    const deadline = AbortSignal.timeout(patienceMs);
    const answer = this.judged.then(() => judge(scan, deadline));
    this.judged = answer;
    return answer;
  }

  /** An answer is shown again only if another has come since. */
  show(answer: Promise<Verdict>, show: Show): void {
    if (answer === this.lastInLine) return;
    this.lastInLine = answer;
    this.shown = this.shown.then(async () => {
      show('asking');
      const verdict = await answer;
      show(verdict);
      if (NOES.includes(verdict.kind)) {
        await new Promise((resolve) => setTimeout(resolve, SHORTEST_NO_MS));
      }
    });
  }
}
