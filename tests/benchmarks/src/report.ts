import { cpus, loadavg } from 'node:os';

export interface Target {
  name: string;
  measured: number;
  atLeast: number;
}

export function printMachine(): void {
  const cores = cpus();
  const load = loadavg()[0]?.toFixed(2);
  console.log(`${cores.length} cores (${process.arch}), Node ${process.version}, load ${load}`);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** Tells whether all were met. */
export function printTargets(targets: Target[]): boolean {
  console.log('\nTargets');
  for (const { name, measured, atLeast } of targets) {
    const verdict = measured >= atLeast ? 'met   ' : 'MISSED';
    console.log(`${verdict} ${name}: ${measured.toFixed(2)}, wanted ${atLeast} or more`);
  }
  return targets.every(({ measured, atLeast }) => measured >= atLeast);
}
