import type { Attempts, Database, Session } from '@catraca/platform';

/**
 * A request's one entry in the audit trail. A connector's code makes its changes through this in place
 * of the database, and the entry commits with the first of them.
 */
export class TrailEntry implements Pick<Database, 'read' | 'transaction'> {
  private isTaken = false;

  constructor(
    private readonly database: Database,
    private readonly write: (session: Session) => Promise<void>,
  ) {}

  read<T>(work: (session: Session) => Promise<T>): Promise<T> {
    return this.database.read(work);
  }

  async transaction<T>(work: (session: Session) => Promise<T>, attempts?: Attempts): Promise<T> {
    if (this.isTaken) return this.database.transaction(work, attempts);
    this.isTaken = true;
    try {
      return await this.database.transaction(async (session) => {
        const result = await work(session);
        await this.write(session);
        return result;
      }, attempts);
    } catch (error) {
      this.isTaken = false;
      throw error;
    }
  }

  /** For a request that changed nothing here, though it may have at the provider. */
  async finish(): Promise<void> {
    if (!this.isTaken) await this.database.transaction(this.write);
  }
}
