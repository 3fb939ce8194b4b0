import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { backoffMs } from '@catraca/limiter';
import { Mutex } from 'async-mutex';
import {
  QueryFailedError,
  QueryRunnerAlreadyReleasedError,
  type DataSource,
  type QueryRunner,
} from 'typeorm';
import { pause } from '../pause.js';
import type { ServiceName } from '../service.js';
import type { Trace } from '../trace.js';
import { Connections } from './connections.js';
import { DatabaseError, type DatabaseFailure } from './database-error.js';
import { NestingGuard } from './nesting-guard.js';
import { Pipeline } from './pipeline.js';
import { Session } from './session.js';

type Work<T> = (session: Session) => Promise<T>;
export type Attempts = Partial<Record<DatabaseFailure, number>>;

const ATTEMPTS: Attempts = {
  deadlock: 10,
  // Another transaction inserted a row that `work` had found missing. The next attempt finds it.
  duplicate: 5,
  lock_timeout: 3,
  // The next attempt has a new connection, which may reach the new primary.
  read_only: 2,
};

/** One service's tables. A call from inside another's callback throws. */
export class Database {
  /** Called for every statement that is refused as wrong, even if its caller handles the error. */
  onBadSql: ((error: DatabaseError) => void) | undefined;
  private readonly listeners = new EventEmitter();
  /** SQLite has a single connection, on which transactions would silently mix. */
  private readonly turns: Mutex | undefined;
  private readonly connections: Connections;
  private readonly nesting = new NestingGuard();
  private isReadOnly = false;

  constructor(
    readonly service: ServiceName,
    private readonly source: DataSource,
  ) {
    this.turns = source.options.type === 'better-sqlite3' ? new Mutex() : undefined;
    this.connections = new Connections(source);
  }

  read<T>(work: Work<T>): Promise<T> {
    return this.withRunner((runner) => this.inSession(runner, work));
  }

  /** READ COMMITTED. `work` may run several times, so it must change nothing but the database. */
  async transaction<T>(work: Work<T>, attempts: Attempts = {}): Promise<T> {
    for (let attempt = 1; ; attempt += 1) {
      try {
        return await this.withRunner((runner) => this.commit(runner, work));
      } catch (error) {
        if (!(error instanceof DatabaseError)) throw error;
        if (attempt >= (attempts[error.failure] ?? ATTEMPTS[error.failure] ?? 1)) throw error;
        await pause(backoffMs(attempt, { baseMs: 2, maxMs: 100 }));
      }
    }
  }

  /** A transaction whose events carry `trace`. */
  traced<T>(trace: Trace, work: Work<T>): Promise<T> {
    return this.transaction((session) => work(Object.assign(session, { trace })));
  }

  /** Calls `listener` after this process's commits that added `channel` to `session.notifications`. */
  listen(channel: string, listener: () => void): void {
    this.listeners.on(channel, listener);
  }

  /** Throws unless the server answers and takes writes. */
  checkWritable(): Promise<void> {
    return this.read(async (session) => {
      const [switches = {}] = await session.query<object>(session.dialect.readOnlySwitches, []);
      this.isReadOnly = Object.values(switches).some((it) => !['0', 'OFF'].includes(String(it)));
      if (this.isReadOnly) throw DatabaseError.readOnly();
    });
  }

  async close(): Promise<void> {
    await this.turns?.waitForUnlock();
    await this.source.destroy();
  }

  private async commit<T>(runner: QueryRunner, work: Work<T>): Promise<T> {
    try {
      return await this.inSession(runner, async (session) => {
        // Plain statements, because TypeORM's own count of open transactions stays wrong for good
        // when SQLite rolls back by itself, as it does on a full disk.
        // BEGIN shares the first round trip. If it fails, so does every later statement.
        session.run('BEGIN').catch(() => undefined);
        const result = await work(session);
        await session.commit();
        return result;
      });
    } catch (error) {
      await runner.query('ROLLBACK').catch(() => undefined);
      throw error;
    }
  }

  private async inSession<T>(runner: QueryRunner, work: Work<T>): Promise<T> {
    const pipeline = new Pipeline(runner);
    const session = new Session(this.service, runner, pipeline, this.isReadOnly);
    const result = await this.nesting.run(() => work(session)).finally(() => pipeline.close());
    for (const channel of session.notifications) this.listeners.emit(channel);
    return result;
  }

  private async withRunner<T>(work: (runner: QueryRunner) => Promise<T>): Promise<T> {
    this.nesting.check();
    const endTurn = await this.turns?.acquire();
    // SQLite never yields to the event loop, so a run of transactions would starve the sockets.
    if (endTurn) await nextTurn();
    let runner: QueryRunner | undefined;
    try {
      runner = await this.connections.take();
      return await work(runner);
    } catch (thrown) {
      const isDriverError =
        thrown instanceof QueryFailedError || thrown instanceof QueryRunnerAlreadyReleasedError;
      const error = isDriverError ? DatabaseError.from(thrown) : thrown;
      if (error instanceof DatabaseError) this.notice(error);
      throw error;
    } finally {
      await runner?.release();
      endTurn?.();
    }
  }

  private notice(error: DatabaseError): void {
    if (error.failure === 'read_only') this.connections.retireAll();
    if (error.failure === 'bad_sql') this.onBadSql?.(error);
  }
}
