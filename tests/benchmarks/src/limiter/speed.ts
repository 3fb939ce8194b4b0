import { fork } from 'node:child_process';
import { once } from 'node:events';
import { startRedis } from '@catraca/local-servers';
import { median, type Target } from '../report.js';
import { takeTurns } from '../take-turns.js';
import type { ContenderName } from './speed-contenders.js';
import type { Figures, Turn } from './speed-worker.js';

const WORKER = new URL('speed-worker.js', import.meta.url);

interface Load extends Omit<Turn, 'durationMs'> {
  name: string;
}

const ONE_KEY = { name: '256 callers, 1 key', callers: 256, keys: 1 };
const MANY_KEYS = { name: '256 callers, 1,000 keys', callers: 256, keys: 1_000 };
const MOST_KEYS = { name: '256 callers, 100,000 keys', callers: 256, keys: 100_000 };
const LONE_CALLER = { name: '1 caller', callers: 1, keys: 1 };

/** Longer than the rules' window, so that each turn fills one and sees requests leave it. */
const TURN_MS = 1_250;

const FLEXIBLE: ContenderName[] = [
  'rate-limiter-flexible',
  'rate-limiter-flexible, auto-pipelined',
];

/** Ours is held to the fastest of `theirs`. */
interface Comparison {
  ours: ContenderName;
  theirs: ContenderName[];
  atLeast: (load: Load) => number;
}

interface Player {
  name: ContenderName;
  play: (turn: Turn) => Promise<Figures>;
  stop: () => Promise<void>;
}

export function measureInbound(): Promise<Target[]> {
  return compare(
    [ONE_KEY, MANY_KEYS, MOST_KEYS, LONE_CALLER],
    [
      {
        ours: 'inbound tryAcquire',
        theirs: FLEXIBLE,
        atLeast: (load) => (load === LONE_CALLER ? 0.9 : 1.2),
      },
    ],
  );
}

export function measureOutbound(): Promise<Target[]> {
  return compare(
    [ONE_KEY, MANY_KEYS, LONE_CALLER],
    [
      { ours: 'outbound tryAcquire, release', theirs: FLEXIBLE, atLeast: () => 1 },
      { ours: 'outbound acquire, release', theirs: ['Bottleneck'], atLeast: () => 10 },
    ],
  );
}

async function compare(loads: Load[], comparisons: Comparison[]): Promise<Target[]> {
  const names = comparisons.flatMap(({ ours, theirs }) => [ours, ...theirs]);
  const targets: Target[] = [];
  for (const load of loads) {
    const figures = await measure(names, load);
    printFigures(load, figures);
    const rateOf = (name: ContenderName): number => figures.get(name)?.perSecond ?? NaN;
    for (const { ours, theirs, atLeast } of comparisons) {
      targets.push({
        name: `${ours} / ${theirs[0]}, ${load.name}`,
        measured: rateOf(ours) / Math.max(...theirs.map(rateOf)),
        atLeast: atLeast(load),
      });
    }
  }
  return targets;
}

/** Each contender has a process and a Redis of its own, so that what Redis uses is that contender's. */
async function measure(names: ContenderName[], load: Load): Promise<Map<ContenderName, Figures>> {
  const players: Player[] = [];
  try {
    for (const name of names) players.push(await startPlayer(name));
    const turn = { ...load, durationMs: TURN_MS };
    const rounds = await takeTurns(
      Object.fromEntries(players.map(({ name, play }) => [name, () => play(turn)])),
    );
    return new Map(names.map((name) => [name, mediansOf(rounds[name] ?? [])]));
  } finally {
    await Promise.all(players.map(({ stop }) => stop()));
  }
}

async function startPlayer(name: ContenderName): Promise<Player> {
  const redis = await startRedis();
  const worker = fork(WORKER, [name, redis.address]);
  const exit = once(worker, 'exit');
  const failure = exit.then(() => Promise.reject(new Error(`${name} crashed`)));
  const nextMessage = async (): Promise<unknown> =>
    (await Promise.race([failure, once(worker, 'message')]))[0];
  const ready = nextMessage();
  return {
    name,
    async play(turn) {
      await ready;
      worker.send(turn);
      return (await nextMessage()) as Figures;
    },
    async stop() {
      worker.kill('SIGKILL');
      await exit;
      await redis.dispose();
    },
  };
}

function mediansOf(rounds: Figures[]): Figures {
  const of = (figure: keyof Figures): number => median(rounds.map((round) => round[figure]));
  return {
    perSecond: of('perSecond'),
    redisMicroseconds: of('redisMicroseconds'),
    bytesPerKey: of('bytesPerKey'),
  };
}

function printFigures(load: Load, figures: Map<ContenderName, Figures>): void {
  console.log(`\n${load.name}`);
  const rows = [...figures].map(([name, { perSecond, redisMicroseconds, bytesPerKey }]) => [
    name,
    {
      'a second': Math.round(perSecond),
      "Redis's CPU for each, µs": Number(redisMicroseconds.toFixed(2)),
      'bytes for each Redis key': bytesPerKey,
    },
  ]);
  console.table(Object.fromEntries(rows));
}
