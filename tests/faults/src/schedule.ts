import type { Size } from './history.js';
import { Random } from './random.js';
import { SILENCES, type Silence } from './rig/proxy.js';

export const SERVICES = ['checkin', 'sync', 'analytics'] as const;
export const SERVERS = ['mariadb', 'redis', 'kafka'] as const;
export type Service = (typeof SERVICES)[number];
export type Server = (typeof SERVERS)[number];

export type Action =
  /** With `broker`, only that one of Kafka's. */
  | { kind: 'kill' | 'freeze'; target: string; broker?: number }
  | { kind: 'flush' | 'failover' | 'read-only' | 'full-disk'; target: string }
  | { kind: 'lose-topic'; target: 'kafka'; topics: string[] }
  | { kind: 'skew'; target: string; offsetMs: number }
  /** Without `replica`, every replica's connections. */
  | { kind: 'silence'; target: Server; silence: Silence; replica?: string };

/** `atMs` counts from the end of the rolling restart, which comes before them and alone. */
export type Planned = Action & { atMs: number; lastsMs: number };

/** It calls for a rebuild, which would also restore what other faults had lost. So it comes first. */
export const LOSS_OF_ANALYTICS_TOPICS: Planned = {
  kind: 'lose-topic',
  target: 'kafka',
  topics: ['attendance.events', 'room.events', 'sync.events'],
  atMs: 0,
  lastsMs: 0,
};

/** Clock errors: under a lease, over a lease, over the time allowed for draining, over the longest visit. */
const SKEWS_MS = [3000, 45_000, 600_000, 13 * 3_600_000];
/** Longer than every lease and time-out of the product. */
const LONGEST_FAULT_MS = 20_000;
const FULL_ROUND_MS = 150_000;
const EMBEDDED_ROUND_MS = 10_000;
/** The share of a run that faults take. The rest is left for the rolling restart. */
const SHARE_FOR_FAULTS = 5 / 6;

export interface Shape {
  size: Size;
  seed: number;
  runMs: number;
  /** Of Kafka, in a cluster. */
  brokers: number;
}

/** Whether a run is long enough for every fault to meet every service and server. */
export const isFullRun = (runMs: number): boolean => runMs * SHARE_FOR_FAULTS >= FULL_ROUND_MS;

/** Every kind of fault: on every service and server if `isFull`, or else on one of them. */
function clusterRound(random: Random, isFull: boolean, brokers: number): Action[] {
  const some = <T>(all: readonly T[]): readonly T[] => (isFull ? all : [random.pick(all)]);
  const replicaOf = (service: Service): string => `${service}-${random.pick([1, 2])}`;
  const offsetMs = (): number => random.pick(SKEWS_MS) * random.pick([1, -1]);
  const silence = (target: Server): Action => ({
    kind: 'silence',
    target,
    silence: random.pick(SILENCES),
    // A broker gives all its clients one address, so they share a proxy.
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
    { kind: 'failover', target: 'redis' },
    { kind: 'read-only', target: 'mariadb' },
    { kind: 'lose-topic', target: 'kafka', topics: ['access.events'] },
    ...(brokers > 1 ? (['kill', 'freeze'] as const) : []).map((kind): Action => ({
      kind,
      target: 'kafka',
      broker: Math.floor(random.between(0, brokers)),
    })),
  ];
}

const EMBEDDED_ROUND: Action[] = [
  { kind: 'kill', target: 'embedded' },
  { kind: 'full-disk', target: 'embedded' },
];

/** The same seed and length always give the same faults, at the same moments. */
export function planFaults({ size, seed, runMs, brokers }: Shape): Planned[] {
  const random = new Random(seed, 'schedule');
  const isCluster = size === 'cluster';
  const spanMs = Math.round(runMs * SHARE_FOR_FAULTS);
  const rounds = Math.floor(spanMs / (isCluster ? FULL_ROUND_MS : EMBEDDED_ROUND_MS));
  const actions = Array.from({ length: Math.max(1, rounds) }, () =>
    random.shuffled(isCluster ? clusterRound(random, isFullRun(runMs), brokers) : EMBEDDED_ROUND),
  ).flat();

  const slotMs = spanMs / actions.length;
  // Faults of a cluster may outlast their slots, and so overlap.
  const longestMs = Math.min(LONGEST_FAULT_MS, isCluster ? slotMs * 4 : slotMs / 2);
  return actions.map((action, slot) => {
    const atMs = Math.round((slot + random.between(0, 0.5)) * slotMs);
    // A start takes seconds by itself, so a killed process waits less.
    const mostMs = action.kind === 'kill' ? longestMs / 3 : longestMs;
    const lastsMs = Math.round(random.between(Math.min(2000, mostMs), mostMs));
    const isInstant = action.kind === 'flush' || action.kind === 'lose-topic';
    return { ...action, atMs, lastsMs: isInstant ? 0 : lastsMs };
  });
}
