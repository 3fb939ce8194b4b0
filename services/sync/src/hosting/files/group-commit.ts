import type { Database, Session } from '@catraca/platform';

interface Waiter {
  work: (session: Session) => Promise<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Small writes that arrive while a transaction runs share the next one, and so its wait for the disk. */
export class GroupCommit {
  private readonly waiting: Waiter[] = [];
  private isDraining = false;

  constructor(private readonly database: Database) {}

  run<T>(work: (session: Session) => Promise<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      this.waiting.push({ work, resolve, reject });
      if (!this.isDraining) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.isDraining = true;
    while (this.waiting.length > 0) {
      let group: Waiter[] = [];
      try {
        const results = await this.database.transaction(async (session) => {
          group = [...group, ...this.waiting.splice(0)];
          const values: unknown[] = [];
          for (const { work } of group) values.push(await work(session));
          return values;
        });
        group.forEach((waiter, index) => waiter.resolve(results[index]));
      } catch (error) {
        for (const waiter of [...group, ...this.waiting.splice(0)]) waiter.reject(error);
      }
    }
    this.isDraining = false;
  }
}
