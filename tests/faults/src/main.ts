import { setMaxListeners } from 'node:events';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { installCommand, installServers, scratchFolder } from '@catraca/local-servers';
import { checkHistory } from './checks/index.js';
import { countsOf } from './checks/progress.js';
import { lastFaultEnd, timeOf } from './checks/tools.js';
import { now } from './clock.js';
import type { History } from './history.js';
import { runFaults } from './run.js';
import { isFullRun, type Shape } from './schedule.js';
import { runSeeds } from './seed-range.js';

const USAGE = `Usage: npm run faults -- [--seed N | --seed FIRST-LAST [--at-once R]]
                         [--minutes M] [--brokers 1|3] [--embedded] [--keep]
       npm run faults -- --check HISTORY_FILE
N and R are whole numbers, 1 by default. M is from 0.1 to 60, 3 by default.
A run of 3 minutes or more has 3 brokers by default, and a shorter one has 1.`;
const MOST_SEEDS = 10_000;
const VIOLATIONS_SHOWN = 5;

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

interface Options extends Omit<Shape, 'seed'> {
  seeds: number[];
  atOnce: number;
  keep?: boolean;
  check?: string;
}

function readOptions(): Options {
  try {
    const { values } = parseArgs({
      options: {
        seed: { type: 'string', default: '1' },
        'at-once': { type: 'string', default: '1' },
        minutes: { type: 'string', default: '3' },
        brokers: { type: 'string' },
        embedded: { type: 'boolean' },
        keep: { type: 'boolean' },
        check: { type: 'string' },
      },
    });
    const [, first, last = first] = /^(\d{1,15})(?:-(\d{1,15}))?$/.exec(values.seed) ?? [];
    const count = Number(last) - Number(first) + 1;
    const [minutes, atOnce] = [Number(values.minutes), Number(values['at-once'])];
    const runMs = minutes * 60_000;
    const brokers = Number(values.brokers ?? (isFullRun(runMs) ? 3 : 1));
    const isValid =
      [count, atOnce].every((it) => Number.isInteger(it) && it >= 1 && it <= MOST_SEEDS) &&
      minutes >= 0.1 &&
      minutes <= 60 &&
      [1, 3].includes(brokers);
    if (!isValid) return refuse(USAGE);
    const seeds = Array.from({ length: count }, (_, index) => Number(first) + index);
    const size = values.embedded ? 'embedded' : 'cluster';
    return { size, seeds, atOnce, runMs, brokers, keep: values.keep, check: values.check };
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

async function runAndJudge(shape: Shape, keep = false): Promise<boolean> {
  const folder = await scratchFolder(`faults-${shape.seed}`);
  const say = (line: string): void => console.log(`${timeOf(now())} ${line}`);
  const history = await runFaults({ ...shape, folder, say });
  await writeFile(join(folder, 'history.json'), JSON.stringify(history));
  const hasPassed = judge(history);
  if (hasPassed && !keep) await rm(folder, { recursive: true });
  else console.log(`The history and the logs are in ${folder}`);
  return hasPassed;
}

async function main({ seeds, atOnce, keep, check, ...shape }: Options): Promise<boolean> {
  if (check) return judge(JSON.parse(await readFile(check, 'utf8')) as History);
  const missing = shape.size === 'cluster' ? await installServers() : [];
  if (missing.length > 0)
    refuse(`Cannot start ${missing.join(', ')}. On Debian: ${installCommand(missing)}`);
  // Of two `--seed` options, the last counts.
  if (seeds.length > 1) return runSeeds(process.argv.slice(1), seeds, atOnce);
  return runAndJudge({ ...shape, seed: seeds[0] as number }, keep);
}

// Every student waits on one signal.
setMaxListeners(100);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

process.exit((await main(readOptions())) ? 0 : 1);
