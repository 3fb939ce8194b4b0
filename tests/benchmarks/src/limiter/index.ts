import { printMachine, printTargets, type Target } from '../report.js';
import { measureQuota } from './quota.js';
import { measureInbound, measureOutbound } from './speed.js';

const PARTS = { inbound: measureInbound, outbound: measureOutbound, quota: measureQuota };

/** Runs the part that is named after `limiter`, or else all of them. */
export async function run(): Promise<boolean> {
  const wanted = process.argv[3];
  const parts = Object.entries(PARTS).filter(([name]) => name === (wanted ?? name));
  if (parts.length === 0) {
    console.error(`Usage: npm run bench -- limiter [${Object.keys(PARTS).join('|')}]`);
    return false;
  }
  printMachine();
  const targets: Target[] = [];
  for (const [, measure] of parts) targets.push(...(await measure()));
  printMachine();
  return printTargets(targets);
}
