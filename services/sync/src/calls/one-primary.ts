import type { RedisStore, Store } from '@catraca/limiter';
import { clock, newId, type Database, type Platform, type Session } from '@catraca/platform';
import { Gauge } from 'prom-client';
import { LimiterState } from './limiter-state.entity.js';

type Redis = NonNullable<Platform['redis']>;
type Batch = Parameters<Store['apply']>[0];

const ROW_ID = 'redis-primary';
const RENEW_MS = 2000;
/** How long a dead or frozen replica keeps the others from moving to a new primary. */
const HOLD_MS = 10_000;
/** Shorter than the hold by more than a permit lives, so that none is used once it has ended. */
const GRANT_MS = 7000;

/** The Redis that counts, as the database has it. */
interface Primary {
  runId: string;
  /** For each replica that uses it, until when. */
  holds: Record<string, number>;
  /** A replica has met another primary since a holder last looked. */
  isChallenged: boolean;
}

/**
 * Two Redis primaries would each give out the whole of a quota, so the database says which one counts.
 * A replica takes permits only while it has a hold on that one. Another primary takes its place once
 * every hold has ended, and its counts are then taken as lost.
 */
export class OnePrimaryStore implements Store {
  private readonly replicaId = newId();
  /** Of the server at the other end of the present connection. */
  private runId: string | undefined;
  private hold: { runId: string; grantsUntil: number } | undefined;
  private renewing: Promise<void> | undefined;
  private isOnWrongPrimary = false;

  constructor(
    private readonly store: RedisStore,
    private readonly redis: Redis,
    private readonly database: Database,
    private readonly platform: Platform,
  ) {
    const gauge: Gauge = new Gauge({
      name: 'redis_wrong_primary',
      help: '1 while this replica is connected to another Redis primary than the one that counts.',
      registers: [platform.metrics],
      collect: () => gauge.set(Number(this.isOnWrongPrimary)),
    });
    // Failures are logged by whoever watches the server that failed.
    setInterval(() => void this.renew().catch(() => undefined), RENEW_MS).unref();
    redis.on('close', () => (this.runId = undefined));
  }

  async apply(batch: Batch): ReturnType<Store['apply']> {
    if (!this.mayApply(batch)) await this.renew();
    const reply = await this.store.apply(batch);
    if (!this.mayApply(batch)) throw new Error('The hold on Redis ended before it answered');
    return reply;
  }

  /** Calls under way are still reported while the database is away, so that they keep their slots. */
  private mayApply({ operations }: Batch): boolean {
    const { hold } = this;
    if (!hold || hold.runId !== this.runId) return false;
    return performance.now() < hold.grantsUntil || operations.every(({ op }) => op !== 'take');
  }

  private renew(): Promise<void> {
    return (this.renewing ??= this.askDatabase().finally(() => (this.renewing = undefined)));
  }

  private async askDatabase(): Promise<void> {
    const info = await this.redis.info();
    const runId = /^role:master/m.test(info) ? /^run_id:(\w+)/m.exec(info)?.[1] : undefined;
    this.runId = runId;
    if (this.hold?.runId !== runId) this.hold = undefined;

    const grantsUntil = performance.now() + GRANT_MS;
    const primary = await this.database.transaction((session) => this.vote(session, runId));
    if (!runId) throw new Error('Redis is a replica, and not a primary');
    const counts = primary?.runId === runId;
    this.hold = counts ? { runId, grantsUntil } : undefined;
    if (!counts && !this.isOnWrongPrimary) {
      this.platform.log.warn(
        { runId, runIdThatCounts: primary?.runId },
        'another Redis primary counts, so this replica makes no calls',
      );
    }
    this.isOnWrongPrimary = !counts;
    // Either side may be the one whose address has moved on.
    if (primary?.isChallenged) this.redis.disconnect(true);
    if (!counts) throw new Error('Another Redis primary counts');
  }

  /** Moves this replica's hold to `runId` if it may, and returns the primary that counts. */
  private async vote(session: Session, runId: string | undefined): Promise<Primary | undefined> {
    const [row] = await session.lock(LimiterState, [ROW_ID]);
    const old = row && (JSON.parse(row.value) as Primary);
    const now = clock.now();
    const others = Object.entries(old?.holds ?? {}).filter(
      ([id, until]) => id !== this.replicaId && until > now,
    );

    let primary: Primary;
    if (runId && (runId === old?.runId || others.length === 0)) {
      if (old && old.runId !== runId) await this.store.markLost();
      const holds = Object.fromEntries([...others, [this.replicaId, now + HOLD_MS] as const]);
      primary = { runId, holds, isChallenged: false };
    } else if (old) {
      const isChallenged = old.isChallenged || runId !== undefined;
      primary = { ...old, holds: Object.fromEntries(others), isChallenged };
    } else {
      return undefined;
    }
    const saved = {
      id: ROW_ID,
      value: JSON.stringify(primary),
      expiresAt: Number.MAX_SAFE_INTEGER,
    };
    // Of two replicas that both found no row, one fails on its key and votes again.
    await (row ? session.upsert(LimiterState, [saved]) : session.insert(LimiterState, [saved]));
    const wasChallenged = old?.runId === primary.runId && old.isChallenged;
    return { ...primary, isChallenged: primary.isChallenged || wasChallenged };
  }
}
