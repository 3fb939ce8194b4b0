import type { ReportContext } from '@catraca/connector-kit';
import type { Database } from '@catraca/platform';
import { refuseDeleted } from '../../connections/find-connection.js';
import { asProblem } from '../problems.js';

/** One request's run of a report's code. */
export class Reading {
  constructor(
    private readonly database: Database,
    private readonly connectionId: string,
    readonly context: ReportContext,
    /** Gains the encrypted state that the context reads, which no error may quote. */
    private readonly secrets: unknown[],
  ) {}

  async run<T>(work: (context: ReportContext) => T | Promise<T>): Promise<T> {
    let result: T;
    try {
      result = await work(this.context);
    } catch (error) {
      throw asProblem(error, this.secrets);
    }
    await this.refuseDeleted();
    return result;
  }

  /**
   * Reads the first item at once, so that a refusal gets its status before a file starts. A later
   * error breaks the connection, so part of a file never passes for the whole.
   */
  async stream<T>(open: (context: ReportContext) => AsyncIterable<T>): Promise<AsyncIterable<T>> {
    const items = this.guarded(open);
    const first = await items.next();
    return (async function* () {
      try {
        if (!first.done) yield first.value;
        yield* items;
      } finally {
        await items.return(undefined);
      }
    })();
  }

  private async *guarded<T>(open: (context: ReportContext) => AsyncIterable<T>): AsyncGenerator<T> {
    try {
      yield* open(this.context);
    } catch (error) {
      throw asProblem(error, this.secrets);
    }
    await this.refuseDeleted();
  }

  private refuseDeleted(): Promise<void> {
    return this.database.read((session) => refuseDeleted(session, this.connectionId));
  }
}
