import { setMaxListeners } from 'node:events';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { installCommand, installServers, scratchFolder } from '@catraca/local-servers';
import { checkHistory } from './checks/index.js';
import { countsOf } from './checks/progress.js';
import { lastFaultEnd, timeOf } from './checks/tools.js';
import { now } from './clock.js';
import type { History, Size } from './history.js';
import { runFaults } from './run.js';

const USAGE = `Usage: npm run faults -- [--seed N] [--minutes M] [--embedded] [--keep]
       npm run faults -- --check HISTORY_FILE
N is a whole number, 1 by default. M is from 0.1 to 60, 3 by default.`;
const VIOLATIONS_SHOWN = 5;

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function readOptions(): {
  seed: number;
  minutes: number;
  embedded?: boolean;
  keep?: boolean;
  check?: string;
} {
  try {
    const { values } = parseArgs({
      options: {
        seed: { type: 'string', default: '1' },
        minutes: { type: 'string', default: '3' },
        embedded: { type: 'boolean' },
        keep: { type: 'boolean' },
        check: { type: 'string' },
      },
    });
    const [seed, minutes] = [Number(values.seed), Number(values.minutes)];
    const isValid = Number.isSafeInteger(seed) && minutes >= 0.1 && minutes <= 60;
    return isValid ? { ...values, seed, minutes } : refuse(USAGE);
  } catch (error) {
    return refuse(`${(error as Error).message}\n${USAGE}`);
  }
}

/** Prints the verdict, and tells whether every check held. */
function judge(history: History): boolean {
  const verdicts = Object.entries(checkHistory(history));
  for (const [name, violations] of verdicts) {
    console.log(violations.length === 0 ? `ok    ${name}` : `FAIL  ${name} (${violations.length})`);
    for (const violation of violations.slice(0, VIOLATIONS_SHOWN))
      console.log(`        ${violation}`);
  }
  const hasPassed = verdicts.every(([, violations]) => violations.length === 0);
  if (!hasPassed && history.stalls.length > 0) {
    const stalls = history.stalls.map(
      ({ from, to }) => `${Math.round(to - from)} ms at ${timeOf(from)}`,
    );
    console.log(`The machine was overloaded. The runner stood still for ${stalls.join(', ')}.`);
  }
  const counts = Object.entries({ faults: history.faults.length, ...countsOf(history) });
  const seconds = Math.round((history.readAt - lastFaultEnd(history)) / 1000);
  console.log(
    `Seed ${history.seed} ${hasPassed ? 'passed' : 'FAILED'}: ` +
      `${counts.map(([name, count]) => `${count} ${name}`).join(', ')}; read ${seconds} s after the last fault.`,
  );
  return hasPassed;
}

async function runAndJudge(
  size: Size,
  seed: number,
  minutes: number,
  keep = false,
): Promise<boolean> {
  const missing = size === 'cluster' ? await installServers() : [];
  if (missing.length > 0)
    refuse(`Cannot start ${missing.join(', ')}. On Debian: ${installCommand(missing)}`);

  const folder = await scratchFolder(`faults-${seed}`);
  const say = (line: string): void => console.log(`${timeOf(now())} ${line}`);
  const history = await runFaults({ size, seed, runMs: minutes * 60_000, folder, say });
  await writeFile(join(folder, 'history.json'), JSON.stringify(history));
  const hasPassed = judge(history);
  if (hasPassed && !keep) await rm(folder, { recursive: true });
  else console.log(`The history and the logs are in ${folder}`);
  return hasPassed;
}

// Every student waits on one signal.
setMaxListeners(100);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

const { seed, minutes, embedded, keep, check } = readOptions();
const hasPassed = check
  ? judge(JSON.parse(await readFile(check, 'utf8')) as History)
  : await runAndJudge(embedded ? 'embedded' : 'cluster', seed, minutes, keep);
process.exit(hasPassed ? 0 : 1);
