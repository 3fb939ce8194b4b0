import { readFileSync } from 'node:fs';

const MICROSECONDS_PER_TICK = 10_000;

function microsecondsOf(pid: number | undefined): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ') ?? [];
  const [user, system] = fields.slice(11, 13).map(Number) as [number, number];
  return (user + system) * MICROSECONDS_PER_TICK;
}

/** Returns a function that tells the microseconds of CPU that each process has used since. Linux only. */
export function startProcessorClock(
  pids: Record<string, number | undefined>,
): () => Map<string, number> {
  const started = Object.entries(pids).map(([name, pid]) => ({
    name,
    pid,
    before: microsecondsOf(pid),
  }));
  return () =>
    new Map(started.map(({ name, pid, before }) => [name, microsecondsOf(pid) - before]));
}
