import type { Attachment, Change, Collection, Entries } from '@catraca/connector-kit';
import { clock, outlastOutage, type Database, type Session } from '@catraca/platform';
import type { Vault } from '../connections/vault.js';
import { attach } from './attachments.js';
import { stateId, StateRow, type StateSet } from './state.entity.js';

const ROWS_PER_READ = 500;
/** SQLite's driver would end a key at a NUL. */
const KEY = /^[^\0\p{Cs}]{1,255}$/u;

export class StateEntries<Value> implements Entries<Value> {
  constructor(
    private readonly database: Pick<Database, 'read' | 'transaction'>,
    private readonly vault: Vault,
    private readonly collection: Collection<Value>,
    private readonly set: StateSet,
    /** Gains each encrypted value that is read or written, so that no cause shows it. */
    private readonly secrets?: unknown[],
  ) {}

  async get(key: string): Promise<Value | undefined> {
    return (await this.getMany([key])).get(key);
  }

  async getMany(keys: string[]): Promise<Map<string, Value>> {
    const ids = keys.map((key) => stateId(this.set, key));
    return this.opened(await this.database.read((it) => it.findBy(StateRow, 'id', ids)));
  }

  async *list(after = ''): AsyncGenerator<[string, Value]> {
    const { ownerId, collection, connector } = this.set;
    const page =
      'WHERE ownerId = ? AND collection = ? AND connector = ? AND name > ? ORDER BY name LIMIT ?';
    for (let last: string | undefined = after; last !== undefined;) {
      const values: unknown[] = [ownerId, collection, connector, last, ROWS_PER_READ];
      const rows = await this.database.read((session) => session.select(StateRow, page, values));
      yield* this.opened(rows);
      last = rows[ROWS_PER_READ - 1]?.name;
    }
  }

  change(
    key: string,
    change: Change<Value>,
    { outlastsOutage = false } = {},
  ): Promise<Value | undefined> {
    const once = (): Promise<Value | undefined> =>
      this.database.transaction((session) => this.apply(session, key, change));
    return outlastsOutage ? outlastOutage(once) : once();
  }

  changeOnCommit(key: string, change: Change<Value>): Attachment {
    return attach((session) => this.apply(session, key, change));
  }

  private opened(rows: StateRow[]): Map<string, Value> {
    const open = ({ name, value }: StateRow): Value =>
      this.collection.isEncrypted ? this.vault.open(name, value) : (JSON.parse(value) as Value);
    return new Map(rows.map((row) => [row.name, this.noted(open(row))]));
  }

  private noted<T>(value: T): T {
    if (this.collection.isEncrypted) this.secrets?.push(value);
    return value;
  }

  private async apply(
    session: Session,
    key: string,
    change: Change<Value>,
  ): Promise<Value | undefined> {
    if (!KEY.test(key)) throw new RangeError("An entry's key must be text of 1 to 255 characters");
    const id = stateId(this.set, key);
    const found = await session.lock(StateRow, [id]);
    const value = this.noted(change(this.opened(found).get(key)));
    if (value === undefined) return session.delete(StateRow, [id]).then(() => undefined);

    const dueAt = this.collection.dueAt?.(value);
    const row: StateRow = {
      id,
      ...this.set,
      name: key,
      value: this.collection.isEncrypted ? this.vault.seal(key, value) : JSON.stringify(value),
      updatedAt: clock.now(),
      dueAt: dueAt === undefined ? null : Math.ceil(dueAt),
      heldUntil: found[0]?.heldUntil ?? 0,
    };
    // A plain insert, so that of two first changes one is tried again and sees the other.
    await (found[0] ? session.upsert(StateRow, [row]) : session.insert(StateRow, [row]));
    return value;
  }
}
