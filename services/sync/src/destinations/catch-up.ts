import {
  clock,
  Database,
  idsOf,
  isOutage,
  message,
  Platform,
  toMessage,
  type Message,
  type Session,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Semaphore } from 'async-mutex';
import { Connection } from '../connections/connection.entities.js';
import { UnreadableSecret, Vault } from '../connections/vault.js';
import { readChanges, removalsAfter, type Changes } from '../records/feed/read-changes.js';
import { addressOf, ownerOf } from './access.js';
import { withUserDatabase } from './databases/connect.js';
import { DestinationFault } from './databases/faults.js';
import { Destination } from './destination.entity.js';
import { eraseRecords } from './tables/erase.js';
import { writeBatch } from './tables/write-batch.js';

const RECORDS_PER_BATCH = 2000;
/** Each holds a page of the feed in memory. */
const BATCHES_AT_ONCE = 8;

const OUR_FAULT = message('destination_internal', "Catraca failed. Sync's log has the error");

/** The database is there, but takes no batch until a person acts, as when a view is in the way. */
const STUCK = [
  'destination_refused',
  'destination_column_in_use',
  'destination_table_replaced',
  OUR_FAULT.code,
];

/** One save of a destination's settings. */
export type Revision = Pick<Destination, 'id' | 'revision'>;

/** The destination was saved again or removed, or its connection was deleted. */
class Superseded extends Error {}

async function nameIfCurrent(session: Session, { id, revision }: Revision): Promise<string> {
  const [[destination], [connection]] = await Promise.all([
    session.findBy(Destination, 'id', [id], ['revision']),
    session.findBy(Connection, 'id', [id], ['name']),
  ]);
  if (destination?.revision !== revision || !connection?.name) throw new Superseded();
  return connection.name;
}

async function readPage(session: Session, of: Revision, cursor: string | null): Promise<Changes> {
  const query = { cursor: cursor ?? undefined, limit: RECORDS_PER_BATCH };
  const changes = await readChanges(session, of.id, query);
  // Afterwards, since a deleted connection's feed ends early, which would pass for the end of a copy.
  await nameIfCurrent(session, of);
  return changes;
}

function causeOf(error: unknown): Message {
  if (error instanceof DestinationFault) return error.said;
  return error instanceof UnreadableSecret ? toMessage(error.message) : OUR_FAULT;
}

/** Brings one destination up to date, and notes how far it came or why it failed. */
@Injectable()
export class CatchUp {
  private readonly batches = new Semaphore(BATCHES_AT_ONCE);

  constructor(
    private readonly platform: Platform,
    private readonly database: Database,
    private readonly vault: Vault,
  ) {}

  /** Returns the cursor that it reached, or undefined if it failed. */
  async run(of: Revision, stop: AbortSignal): Promise<string | undefined> {
    const [destination] = await this.database.read((it) => it.findBy(Destination, 'id', [of.id]));
    if (destination?.revision !== of.revision) return undefined;
    try {
      return await this.writeAll(destination, stop);
    } catch (error) {
      if (stop.aborted || error instanceof Superseded) return undefined;
      // Catraca's own database is away, which is no fault of the destination's.
      if (isOutage(error)) throw error;
      const fault = causeOf(error);
      await this.note(of, { fault });
      if (fault.text !== destination.fault?.text) {
        const connection = await this.database.read((it) => nameIfCurrent(it, of));
        this.platform.log.warn({ connection, err: error }, 'a destination is failing');
      }
      if (STUCK.includes(fault.code)) await this.eraseOnly(destination, stop);
      return undefined;
    }
  }

  private writeAll(destination: Destination, stop: AbortSignal): Promise<string | undefined> {
    const owner = ownerOf(destination);
    const read = (cursor: string | null): Promise<Changes> =>
      this.database.read((session) => readPage(session, destination, cursor));
    return withUserDatabase(
      addressOf(destination, this.vault),
      async (theirs) => {
        for (;;) {
          const batch = await this.batches.runExclusive(() => writeBatch(theirs, owner, read));
          const { progress, hasMore } = batch;
          await this.note(destination, { progress, reachedAt: clock.now(), fault: null });
          if (!hasMore) return progress.cursor ?? undefined;
        }
      },
      stop,
    );
  }

  /** Takes all removals, since a copy that has not ended has passed over the earlier ones. */
  private async eraseOnly(destination: Destination, stop: AbortSignal): Promise<void> {
    const pageAfter = (changeNumber = 0): ReturnType<typeof removalsAfter> =>
      this.database.read((session) => removalsAfter(session, destination.id, changeNumber));
    let page = await pageAfter();
    if (page.length === 0) return;
    await withUserDatabase(
      addressOf(destination, this.vault),
      async (theirs) => {
        for (; page.length > 0; page = await pageAfter(page.at(-1)?.changeNumber)) {
          await eraseRecords(theirs, ownerOf(destination), idsOf(page));
        }
      },
      stop,
    );
  }

  private note({ id, revision }: Revision, fields: Partial<Destination>): Promise<void> {
    return this.database.transaction(async (session) => {
      const [stored] = await session.lock(Destination, [id], 'wait', ['revision']);
      if (stored?.revision !== revision) return;
      const columns = Object.keys(fields) as (keyof Destination)[];
      await session.update(Destination, [{ id, ...fields } as Destination], columns);
    });
  }
}
