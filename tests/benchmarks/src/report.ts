import { cpus, loadavg } from 'node:os';

export type Target = { name: string; measured: number } & (
  { atLeast: number } | { atMost: number }
);

export function printMachine(): void {
  const cores = cpus();
  const load = loadavg()[0]?.toFixed(2);
  console.log(`${cores.length} cores (${process.arch}), Node ${process.version}, load ${load}`);
}

/** `share` is from 0 up to, but without, 1. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);

function isMet(target: Target): boolean {
  return 'atLeast' in target ? target.measured >= target.atLeast : target.measured <= target.atMost;
}

/** Tells whether all were met. */
export function printTargets(targets: Target[]): boolean {
  console.log('\nTargets');
  for (const target of targets) {
    const verdict = isMet(target) ? 'met   ' : 'MISSED';
    const wanted = 'atLeast' in target ? `${target.atLeast} or more` : `${target.atMost} or less`;
    console.log(`${verdict} ${target.name}: ${target.measured.toFixed(2)}, wanted ${wanted}`);
  }
  return targets.every(isMet);
}
