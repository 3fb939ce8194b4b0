import { z } from 'zod';
import { parseOption } from '../errors.js';
import {
  RECHECK_MS,
  type Batch,
  type Operation,
  type Outcome,
  type Reply,
  type Store,
} from '../ledger/protocol.js';
import { handOver } from './hand-over.js';
import type { Persistence } from './persistence.js';
import { RedisBackup } from './redis-backup.js';
import { toRedisRequest } from './redis-request.js';
import { RedisScript, type RedisClient } from './redis-script.js';
import { readWindowsReply, windowHitsOf, writeTerms } from './redis-windows.js';

export interface RedisStoreOptions {
  /** Starts every Redis key. `limiter` by default. */
  prefix?: string;
  /** Shared by all processes. It tells a first start from a loss, and keeps blocks through one. */
  persistence?: Persistence;
}

const optionsSchema = z.strictObject({
  prefix: z.string().min(1).max(40).default('limiter'),
  persistence: z.custom<Persistence>().optional(),
});

/** With no persistence, an empty Redis stays closed until any waiting process could report a loss. */
const FIRST_START_WAIT_MS = 2 * RECHECK_MS;

/** The script asks for another attempt when the marker or the calendar periods sent are stale. */
const MAX_ATTEMPTS = 5;

const WINDOW_PARTS = ['clock', 'formats', 'windows'];
const LEDGER_PARTS = [
  'clock',
  'formats',
  'request',
  'meter',
  'storage',
  'marker',
  'pace',
  'ledger',
  'admission',
  'operations',
  'main',
];

type ScriptReply = Partial<Reply> & { now: number; marker?: string };

/** Limits shared by any number of processes. The caller owns the client and closes it. */
export class RedisStore implements Store {
  private readonly ledgerScript: RedisScript;
  private readonly windowScript: RedisScript;
  private readonly prefix: string;
  private readonly backup: RedisBackup | undefined;
  private readonly takeOver: (() => Promise<void>) | undefined;
  private marker: string | undefined;
  private clockOffsetMs = 0;

  constructor(
    private readonly redis: RedisClient,
    options: RedisStoreOptions = {},
  ) {
    const { prefix, persistence } = parseOption('options', optionsSchema, options);
    this.ledgerScript = new RedisScript(redis, LEDGER_PARTS);
    this.windowScript = new RedisScript(redis, WINDOW_PARTS);
    this.prefix = prefix;
    this.backup = persistence && new RedisBackup(persistence, prefix);
    this.takeOver = persistence && (() => handOver(redis, persistence, prefix));
  }

  apply(batch: Batch): Promise<Reply> {
    return batch.owner ? this.applyToLedgers(batch) : this.applyInbound(batch.operations);
  }

  /** For a Redis that has missed calls, because they were counted on another. Needs `persistence`. */
  async markLost(): Promise<void> {
    await this.redis.call('del', [`${this.prefix}:marker`]);
  }

  /** Windows answer what they can, and ledgers the rest. */
  private async applyInbound(operations: Operation[]): Promise<Reply> {
    const hits = windowHitsOf(operations);
    if (hits.length === 0) return this.applyToLedgers({ operations });
    const keys = hits.map(({ plan }) => this.redisKey(plan.limits[0].key));
    const reply = await this.windowScript.run<number | number[]>(keys, writeTerms(hits));
    const { now, outcomes } = readWindowsReply(hits, reply);
    if (hits.length === operations.length && outcomes.every((it) => it !== undefined)) {
      return { now, outcomes, crossings: [] };
    }

    const answers = new Map<Operation, Outcome | undefined>(
      hits.map((hit, at) => [hit, outcomes[at]]),
    );
    const rest = operations.filter((operation) => !answers.get(operation));
    const later = await this.applyToLedgers({ operations: rest });
    for (const [at, operation] of rest.entries()) answers.set(operation, later.outcomes[at]);
    return { now, outcomes: operations.map((it) => answers.get(it) as Outcome), crossings: [] };
  }

  private async applyToLedgers(batch: Batch): Promise<Reply> {
    const lifted = batch.operations.flatMap((it) => (it.op === 'unblock' ? it.key : []));
    if (lifted.length > 0) await this.backup?.forgetBlocks(lifted);
    const blocks = batch.operations.filter((operation) => operation.op === 'block');
    if (!this.backup || blocks.length === 0) return this.decide(batch);
    const [reply] = await Promise.all([this.decide(batch), this.backup.saveBlocks(blocks)]);
    await this.backup.clean(reply.now);
    return reply;
  }

  private async decide(batch: Batch): Promise<Reply> {
    if (batch.owner && !this.marker) {
      const saved = await this.backup?.loadMarker();
      if (!saved) await this.takeOver?.();
      // Another batch may have adopted a newer one meanwhile.
      this.marker ??= saved;
    }
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const { now, outcomes, crossings = [], marker } = await this.send(batch, this.marker);
      if (outcomes) return { now, outcomes, crossings };
      if (marker) await this.adopt(marker, batch.owner, now);
    }
    throw new Error('Redis kept changing its marker or its clock');
  }

  /** Restores the saved blocks to Redis first, since a process that loads this marker will not. */
  private async adopt(marker: string, owner: string | undefined, now: number): Promise<void> {
    const operations = (await this.backup?.loadBlocks(now)) ?? [];
    if (operations.length > 0) await this.send({ owner, operations }, marker);
    await this.backup?.saveMarker(marker);
    this.marker = marker;
  }

  private async send({ owner, operations }: Batch, marker?: string): Promise<ScriptReply> {
    const request = toRedisRequest(operations, Date.now() + this.clockOffsetMs);
    const firstStartWaitMs = this.backup ? 0 : FIRST_START_WAIT_MS;
    const text = await this.ledgerScript.run(
      [`${this.prefix}:marker`, ...request.keys.map((key) => this.redisKey(key))],
      JSON.stringify({ owner, marker, firstStartWaitMs, ...request }),
    );
    const reply = JSON.parse(text) as ScriptReply;
    this.clockOffsetMs = reply.now - Date.now();
    return reply;
  }

  private redisKey(key: string): string {
    return `${this.prefix}:key:${key}`;
  }
}
