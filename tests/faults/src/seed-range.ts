import { execFile } from 'node:child_process';
import { groupBy } from './checks/tools.js';

interface Outcome {
  seed: number;
  hasPassed: boolean;
  /** All that its run printed. */
  output: string;
}

/** In a process of its own, so that one run's checks never hold up another's proxies. */
function runAlone(command: string[], seed: number): Promise<Outcome> {
  return new Promise((resolve) => {
    const args = [...process.execArgv, ...command, '--seed', String(seed)];
    const stop = (): boolean => child.kill();
    const child = execFile(process.execPath, args, (error, stdout, stderr) => {
      process.off('exit', stop);
      resolve({ seed, hasPassed: !error, output: stdout + stderr });
    });
    process.on('exit', stop);
  });
}

/** Which seeds each check failed on, and how many passed. */
function summaryOf(outcomes: Outcome[]): string[] {
  const failed = outcomes.filter((it) => !it.hasPassed).sort((a, b) => a.seed - b.seed);
  const failures = failed.flatMap(({ seed, output }) => {
    const checks = output.match(/(?<=^FAIL {2}).*(?= \(\d+\)$)/gm) ?? ['the run did not finish'];
    return checks.map((check) => ({ seed, check }));
  });
  return [
    ...[...groupBy(failures, ({ check }) => check)].map(
      ([check, own]) => `FAIL  ${check}: ${own.map(({ seed }) => seed).join(', ')}`,
    ),
    `${outcomes.length - failed.length} of ${outcomes.length} seeds passed.`,
  ];
}

/** Runs `command` for each seed, `atOnce` at a time. Tells whether all passed. */
export async function runSeeds(
  command: string[],
  seeds: number[],
  atOnce: number,
): Promise<boolean> {
  const outcomes: Outcome[] = [];
  const queue = seeds.values();
  async function work(): Promise<void> {
    for (const seed of queue) {
      const outcome = await runAlone(command, seed);
      const { hasPassed, output } = outcome;
      outcomes.push(outcome);
      console.log(hasPassed ? output.slice(output.lastIndexOf(`Seed ${seed} `)).trimEnd() : output);
    }
  }
  await Promise.all(Array.from({ length: atOnce }, work));
  console.log(summaryOf(outcomes).join('\n'));
  return outcomes.every(({ hasPassed }) => hasPassed);
}
