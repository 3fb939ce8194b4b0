import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ResultSetHeader } from 'mysql2';
import type { EntityManager, QueryRunner } from 'typeorm';
import { flatten } from '../collections.js';
import { dialectOf } from './dialect.js';
import { CHARACTERS_PER_PACKET, textLength } from './statement-chunks.js';

/** Bounds the time for which escaping them holds the event loop. */
const VALUES_PER_TRIP = 10_000;
const ENDED = new Error('The session has ended.');

export interface Result {
  records: Record<string, unknown>[];
  affected?: number;
}

interface Statement {
  sql: string;
  values: unknown[];
  /** Absent if it was deferred. */
  caller?: { resolve: (result: Result) => void; reject: (error: unknown) => void };
}

/** Statements that go to the server as one text. */
class Trip {
  readonly statements: Statement[] = [];
  private characters = 0;
  private valueCount = 0;

  /** Says whether it fitted. The first always does. */
  add(statement: Statement): boolean {
    this.characters += textLength(statement.values);
    this.valueCount += statement.values.length;
    const isOver = this.characters > CHARACTERS_PER_PACKET || this.valueCount > VALUES_PER_TRIP;
    if (isOver && this.statements.length > 0) return false;
    this.statements.push(statement);
    return true;
  }
}

/**
 * Runs one connection's statements in the order in which they were given, in as few round trips as it
 * can: a trip costs more than a small statement does. Once one fails, no other runs.
 */
export class Pipeline {
  private readonly trips: Trip[] = [];
  private readonly joinsStatements: boolean;
  private sending: Promise<void> | undefined;
  private failure: Error | undefined;

  constructor(private readonly runner: QueryRunner) {
    this.joinsStatements = dialectOf(runner.dataSource).joinsStatements;
  }

  /** Statements that are given together, as in a `Promise.all`, share a trip. */
  send(sql: string, values: unknown[] = []): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.add({ sql, values, caller: { resolve, reject } });
      void this.start();
    });
  }

  /**
   * For a statement whose result nobody needs. It goes with the next one that is sent, which fails if
   * it does. Like a stream's write, it waits only when a trip is full.
   */
  async defer(sql: string, values: unknown[] = []): Promise<void> {
    this.add({ sql, values });
    if (this.trips.length > 1 || !this.joinsStatements) await this.flush();
  }

  async flush(): Promise<void> {
    while (this.sending ?? this.trips.length > 0) await this.start();
    if (this.failure) throw this.failure;
  }

  /** Work that threw may have left statements behind, which must not outlive its transaction. */
  async abandon(): Promise<void> {
    this.fail(ENDED);
    await this.sending;
  }

  /** TypeORM's manager, whose statements wait for those that were given here before them. */
  createManager(): EntityManager {
    const { runner } = this;
    const query = async (...call: Parameters<QueryRunner['query']>): Promise<unknown> => {
      await this.flush();
      return runner.query(...call);
    };
    const inOrder = Object.assign(Object.create(runner) as QueryRunner, { query });
    return runner.dataSource.createEntityManager(inOrder);
  }

  private add(statement: Statement): void {
    if (this.failure) throw this.failure;
    if (this.joinsStatements && this.trips.at(-1)?.add(statement)) return;
    const trip = new Trip();
    trip.add(statement);
    this.trips.push(trip);
  }

  private start(): Promise<void> {
    return (this.sending ??= Promise.resolve().then(() => this.drain()));
  }

  private async drain(): Promise<void> {
    for (let trip; (trip = this.trips.shift());) {
      const { statements } = trip;
      try {
        const results = await this.query(statements);
        for (const [index, result] of results.entries()) statements[index]?.caller?.resolve(result);
      } catch (error) {
        this.trips.unshift(trip);
        this.fail(error as Error);
      }
      // SQLite never yields to the event loop by itself.
      if (this.trips.length > 0) await nextTurn();
    }
    this.sending = undefined;
  }

  private fail(error: Error): void {
    this.failure ??= error;
    for (const { statements } of this.trips.splice(0)) {
      for (const { caller } of statements) caller?.reject(this.failure);
    }
  }

  private async query(statements: Statement[]): Promise<Result[]> {
    const sql = statements.map((it) => it.sql).join(';');
    const result = await this.runner.query(sql, flatten(statements.map((it) => it.values)), true);
    if (statements.length === 1) return [result];
    return (result.raw as (Result['records'] | ResultSetHeader)[]).map((it) =>
      Array.isArray(it) ? { records: it } : { records: [], affected: it.affectedRows },
    );
  }
}
