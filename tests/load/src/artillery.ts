import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder } from '@catraca/local-servers';

const LOAD = join(import.meta.dirname, '..');
const INSTALLED = join(LOAD, 'artillery');

export interface Outcome {
  /** Whether every `ensure` threshold was met. */
  isMet: boolean;
  counters: Record<string, number>;
  times: { p50: number; p95: number; p99: number };
}

interface Report {
  aggregate: { counters: Outcome['counters']; summaries: Record<string, Outcome['times']> };
}

async function succeeds(program: string, args: string[], env: object = {}): Promise<boolean> {
  const child = spawn(program, args, {
    cwd: INSTALLED,
    env: { ...process.env, ...env },
    stdio: 'inherit',
  });
  const [code] = (await once(child, 'close')) as [number | null];
  return code === 0;
}

/** Without its scripts, one of which downloads a browser. */
export async function installArtillery(): Promise<void> {
  const flags = ['--ignore-workspace', '--ignore-scripts', '--frozen-lockfile', '--silent'];
  const pnpm = join(LOAD, '..', '..', 'node_modules', '.bin', 'pnpm');
  if (!(await succeeds(pnpm, ['install', ...flags]))) throw new Error('Artillery did not install.');
}

/** `students` are the rows that scenarios/common.yml describes. */
export async function runArtillery(
  scenario: string,
  students: string[][],
  variables: Record<string, string>,
): Promise<Outcome> {
  const folder = await scratchFolder('load');
  const [studentsFile, reportFile] = [join(folder, 'students.csv'), join(folder, 'report.json')];
  const file = (name: string): string => join(LOAD, 'scenarios', `${name}.yml`);
  try {
    await writeFile(studentsFile, students.map((row) => row.join()).join('\n'));
    const files = ['--payload', studentsFile, '--output', reportFile];
    const isMet = await succeeds(
      join(INSTALLED, 'node_modules', '.bin', 'artillery'),
      ['run', '--config', file('common'), ...files, file(scenario)],
      { ...variables, ARTILLERY_DISABLE_TELEMETRY: 'true' },
    );
    const { aggregate } = JSON.parse(await readFile(reportFile, 'utf8')) as Report;
    const { p50 = NaN, p95 = NaN, p99 = NaN } = aggregate.summaries['http.response_time'] ?? {};
    return { isMet, counters: aggregate.counters, times: { p50, p95, p99 } };
  } finally {
    await rm(folder, { recursive: true });
  }
}
