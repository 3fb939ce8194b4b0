import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ResultSetHeader } from 'mysql2';
import type { QueryRunner } from 'typeorm';
import { flatten } from '../collections.js';
import { dialectOf } from './dialect.js';
import { CHARACTERS_PER_PACKET, textLength } from './statement-chunks.js';

/** Bounds the time for which escaping them holds the event loop. */
const VALUES_PER_TRIP = 10_000;

export interface Result {
  records: Record<string, unknown>[];
  affected?: number;
}

interface Statement {
  sql: string;
  values: unknown[];
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

/**
 * Runs one connection's statements in the order in which they were given. Those given together, as
 * in a `Promise.all`, share a round trip, which costs more than a small statement does. When one
 * fails, none after it runs.
 */
export class Pipeline {
  private readonly waiting: Statement[] = [];
  private sending: Promise<void> | undefined;

  constructor(private readonly runner: QueryRunner) {}

  send(sql: string, values: unknown[]): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ sql, values, resolve, reject });
      this.sending ??= Promise.resolve().then(() => this.drain());
    });
  }

  /** Work that threw may have left statements behind, which must not outlive its transaction. */
  async idle(): Promise<void> {
    while (this.sending) await this.sending;
  }

  private async drain(): Promise<void> {
    while (this.waiting.length > 0) {
      const trip = this.waiting.splice(0, this.tripLength());
      try {
        const results = await this.query(trip);
        for (const [index, result] of results.entries()) trip[index]?.resolve(result);
      } catch (error) {
        for (const { reject } of [...trip, ...this.waiting.splice(0)]) reject(error);
      }
      // SQLite never yields to the event loop by itself.
      if (this.waiting.length > 0) await nextTurn();
    }
    this.sending = undefined;
  }

  private tripLength(): number {
    const { waiting } = this;
    if (waiting.length === 1 || !dialectOf(this.runner.dataSource).joinsStatements) return 1;
    let characters = 0;
    let count = 0;
    const firstOver = waiting.findIndex(({ values }) => {
      characters += textLength(values);
      count += values.length;
      return characters > CHARACTERS_PER_PACKET || count > VALUES_PER_TRIP;
    });
    return firstOver < 0 ? waiting.length : Math.max(1, firstOver);
  }

  private async query(trip: Statement[]): Promise<Result[]> {
    const sql = trip.map((it) => it.sql).join(';');
    const result = await this.runner.query(sql, flatten(trip.map((it) => it.values)), true);
    if (trip.length === 1) return [result];
    return (result.raw as (Result['records'] | ResultSetHeader)[]).map((it) =>
      Array.isArray(it) ? { records: it } : { records: [], affected: it.affectedRows },
    );
  }
}
