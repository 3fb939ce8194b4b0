import type { Size } from './history.js';
import { Random } from './random.js';
import { SILENCES, type Silence } from './rig/proxy.js';

export const SERVICES = ['checkin', 'sync', 'analytics'] as const;
export const SERVERS = ['mariadb', 'redis', 'kafka'] as const;
export type Service = (typeof SERVICES)[number];
export type Server = (typeof SERVERS)[number];

export type Action =
  | { kind: 'kill' | 'freeze' | 'flush' | 'full-disk'; target: string }
  | { kind: 'skew'; target: string; offsetMs: number }
  /** Without `replica`, every replica's connections. */
  | { kind: 'silence'; target: Server; silence: Silence; replica?: string };

/** `atMs` counts from the end of the rolling restart, which comes first and alone. */
export type Planned = Action & { atMs: number; lastsMs: number };

/** Clock errors: under a lease, over a lease, over the time allowed for draining, over the longest visit. */
const SKEWS_MS = [3000, 45_000, 600_000, 13 * 3_600_000];
/** Longer than every lease and time-out of the product. */
const LONGEST_FAULT_MS = 20_000;
const FULL_ROUND_MS = 150_000;
const EMBEDDED_ROUND_MS = 20_000;
/** The share of a run that faults take. The rest is left for the rolling restart. */
const SHARE_FOR_FAULTS = 5 / 6;

/** Every kind of fault: on every service and server if `isFull`, or else on one of them. */
function clusterRound(random: Random, isFull: boolean): Action[] {
  const some = <T>(all: readonly T[]): readonly T[] => (isFull ? all : [random.pick(all)]);
  const replicaOf = (service: Service): string => `${service}-${random.pick([1, 2])}`;
  const offsetMs = (): number => random.pick(SKEWS_MS) * random.pick([1, -1]);
  const silence = (target: Server): Action => ({
    kind: 'silence',
    target,
    silence: random.pick(SILENCES),
    // Kafka gives all its clients one address, so they share a proxy.
    replica:
      target !== 'kafka' && random.chance(0.5) ? replicaOf(random.pick(SERVICES)) : undefined,
  });
  return [
    ...some(SERVICES).map((it): Action => ({ kind: 'kill', target: replicaOf(it) })),
    ...some(SERVICES).map((it): Action => ({ kind: 'freeze', target: replicaOf(it) })),
    ...some(SERVICES).map((it): Action => ({
      kind: 'skew',
      target: replicaOf(it),
      offsetMs: offsetMs(),
    })),
    ...SERVERS.map((target): Action => ({ kind: 'kill', target })),
    ...some(SERVERS).map(silence),
    { kind: 'flush', target: 'redis' },
  ];
}

const EMBEDDED_ROUND: Action[] = [
  { kind: 'kill', target: 'embedded' },
  { kind: 'full-disk', target: 'embedded' },
];

/** The same seed and length always give the same faults, at the same moments. */
export function planFaults(size: Size, seed: number, runMs: number): Planned[] {
  const random = new Random(seed, 'schedule');
  const isCluster = size === 'cluster';
  const spanMs = Math.round(runMs * SHARE_FOR_FAULTS);
  const rounds = Math.floor(spanMs / (isCluster ? FULL_ROUND_MS : EMBEDDED_ROUND_MS));
  const actions = Array.from({ length: Math.max(1, rounds) }, () =>
    random.shuffled(isCluster ? clusterRound(random, rounds > 0) : EMBEDDED_ROUND),
  ).flat();

  const slotMs = spanMs / actions.length;
  // Faults of a cluster may outlast their slots, and so overlap.
  const longestMs = Math.min(LONGEST_FAULT_MS, isCluster ? slotMs * 2.5 : slotMs / 2);
  return actions.map((action, slot) => {
    const atMs = Math.round((slot + random.between(0, 0.5)) * slotMs);
    // A start takes seconds by itself, so a killed process waits less.
    const mostMs = action.kind === 'kill' ? longestMs / 3 : longestMs;
    const lastsMs = Math.round(random.between(Math.min(2000, mostMs), mostMs));
    return { ...action, atMs, lastsMs: action.kind === 'flush' ? 0 : lastsMs };
  });
}
