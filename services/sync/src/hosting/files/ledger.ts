import { naturalId } from '@catraca/connector-kit';
import { BatchQueue, clock, Database, idsOf, placeholders, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { finishMoves } from './disk.js';
import { FileBatch, FileClaim, type Move } from './file.entities.js';

function claimOn(path: string, owner: string): FileClaim {
  return { id: naturalId(path), path, owner, claimedAt: clock.now() };
}

/** The database's side of file delivery: batches through their states, and claims on paths. */
@Injectable()
export class FileLedger {
  /** Small writes share a transaction. They run in turn, so that two claims of a path see each other. */
  private readonly writes = new BatchQueue<(session: Session) => Promise<unknown>, unknown>({
    work: (writes) =>
      this.database.transaction(async (session) => {
        const results = [];
        for (const write of writes) results.push(await write(session));
        return results;
      }),
  });

  constructor(private readonly database: Database) {}

  async open(id: string, topic: string, stagingFolders: string[]): Promise<void> {
    const batch = { id, topic, stagingFolders, moves: [], renewedAt: clock.now() };
    await this.writes.add((session) => session.upsert(FileBatch, [{ ...batch, state: 'open' }]));
  }

  /** Claims the destinations that nobody has, and records the moves that must now happen. */
  async commit(session: Session, id: string, moves: Move[]): Promise<void> {
    const claims = moves.map(({ to }) => claimOn(to, id));
    const won = new Set((await session.insertMissing(FileClaim, claims)).map(({ path }) => path));
    const changed = await session.run(
      `UPDATE ${session.table(FileBatch)} SET state = 'committed', moves = ? ` +
        "WHERE id = ? AND state = 'open'",
      [JSON.stringify(moves.filter(({ to }) => won.has(to))), id],
    );
    if (changed === 0) throw new Error('The staged files were taken for abandoned and removed.');
  }

  /**
   * Delivers a committed batch or gives up an open one, and says whether its folders may now go. Safe to
   * repeat, and to run in several processes at once: only one rename of a file can succeed.
   */
  async finish({ id, state, moves }: FileBatch): Promise<boolean> {
    if (state === 'spent') return true;
    await finishMoves(moves).catch(async (error: unknown) => {
      // Another process may have finished it and removed its folders.
      const [current] = await this.find('id', id);
      if (current?.state === 'committed') throw error;
    });
    const changed = await this.writes.add((session) =>
      session.run(
        `UPDATE ${session.table(FileBatch)} SET state = 'spent' WHERE id = ? AND state = ?`,
        [id, state],
      ),
    );
    return changed !== 0 || state === 'committed';
  }

  async renew(ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    await this.writes.add((session) =>
      session.run(
        `UPDATE ${session.table(FileBatch)} ${session.dialect.byPrimaryKey} SET renewedAt = ? ` +
          `WHERE id IN ${placeholders(ids.length)}`,
        [clock.now(), ...ids],
      ),
    );
  }

  async forget(ids: string[]): Promise<void> {
    if (ids.length > 0) await this.writes.add((session) => session.delete(FileBatch, ids));
  }

  find(by: 'id' | 'topic', value: string): Promise<FileBatch[]> {
    return this.database.read((session) => session.findBy(FileBatch, by, [value]));
  }

  all(): Promise<FileBatch[]> {
    return this.database.read((session) => session.select(FileBatch, '', []));
  }

  async claimsOn(paths: string[]): Promise<FileClaim[]> {
    const ids = paths.map((path) => naturalId(path));
    return ids.length > 0 ? this.database.read((it) => it.findBy(FileClaim, 'id', ids)) : [];
  }

  async claim(paths: string[], owner: string): Promise<void> {
    const claims = [...new Set(paths)].map((path) => claimOn(path, owner));
    if (claims.length === 0) return;
    await this.writes.add((session) => session.insertMissing(FileClaim, claims));
  }

  /** Gives up those of the paths that are `owner`'s. */
  async release(paths: string[], owner: string): Promise<void> {
    const ids = idsOf((await this.claimsOn(paths)).filter((claim) => claim.owner === owner));
    if (ids.length === 0) return;
    // By owner again, since another task may have released a path and delivered its file meanwhile.
    await this.writes.add((session) =>
      session.run(
        `DELETE FROM ${session.table(FileClaim)} WHERE owner = ? AND id IN ${placeholders(ids.length)}`,
        [owner, ...ids],
      ),
    );
  }
}
