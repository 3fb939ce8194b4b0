import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ResultSetHeader } from 'mysql2';
import type { QueryRunner } from 'typeorm';
import { flatten, takeBatch } from '../collections.js';
import { dialectOf } from './dialect.js';

/** Keeps what is sent at once under MariaDB's default packet size of 16 MiB, encoded and escaped. */
export const CHARACTERS_PER_TRIP = 2_000_000;
/** Allows 10,000 values a trip, which bounds the time for which escaping holds the event loop. */
const CHARACTERS_PER_VALUE = CHARACTERS_PER_TRIP / 10_000;
const ENDED = new Error('The session has ended.');

export interface Result {
  /** The rows, or the driver's account of a write. */
  raw: unknown;
  records: Record<string, unknown>[];
  affected?: number;
}

interface Statement {
  sql: string;
  values: unknown[];
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

export function textLength(values: unknown[]): number {
  return values.reduce<number>((sum, it) => sum + (typeof it === 'string' ? it.length : 0), 0);
}

const sizeOf = ({ values }: Statement): number =>
  Math.max(textLength(values), (values.length || 1) * CHARACTERS_PER_VALUE);

/**
 * Runs one connection's statements in the order in which they were given. Those that are waiting
 * together go to a server in one round trip. Once one fails, no other runs.
 */
export class Pipeline {
  private readonly waiting: Statement[] = [];
  private sending: Promise<void> | undefined;
  private failure: Error | undefined;
  private committed: Promise<Result> | undefined;

  constructor(private readonly runner: QueryRunner) {}

  send(sql: string, values: unknown[] = []): Promise<Result> {
    if (this.failure ?? this.committed) return Promise.reject(this.failure ?? ENDED);
    this.sending ??= this.drain();
    return new Promise((resolve, reject) => this.waiting.push({ sql, values, resolve, reject }));
  }

  /** Nothing can be sent after it, since that would run outside the transaction. */
  commit(): Promise<Result> {
    return (this.committed ??= this.send('COMMIT'));
  }

  /** Work that threw may have left statements behind, which must not outlive its transaction. */
  async close(): Promise<void> {
    this.fail(ENDED);
    await this.sending;
  }

  private async drain(): Promise<void> {
    // A tick follows all pending promise callbacks, so every call of a `Promise.all` has been made.
    await new Promise((resolve) => process.nextTick(resolve));
    const capacity = dialectOf(this.runner.dataSource).joinsStatements ? CHARACTERS_PER_TRIP : 0;
    while (this.waiting.length > 0) {
      const trip = takeBatch(this.waiting, capacity, sizeOf);
      try {
        (await this.query(trip)).forEach((result, index) => trip[index]?.resolve(result));
      } catch (error) {
        this.fail(error as Error, trip);
      }
      // SQLite never yields to the event loop by itself.
      if (this.waiting.length > 0) await nextTurn();
    }
    this.sending = undefined;
  }

  private fail(error: Error, sent: Statement[] = []): void {
    this.failure ??= error;
    for (const { reject } of [...sent, ...this.waiting.splice(0)]) reject(this.failure);
  }

  private async query(statements: Statement[]): Promise<Result[]> {
    const sql = statements.map((it) => it.sql).join(';');
    const result = await this.runner.query(sql, flatten(statements.map((it) => it.values)), true);
    if (statements.length === 1) return [result];
    return (result.raw as (Result['records'] | ResultSetHeader)[]).map((raw) =>
      Array.isArray(raw) ? { raw, records: raw } : { raw, records: [], affected: raw.affectedRows },
    );
  }
}
