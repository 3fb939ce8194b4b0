import { tombstoner, type Tombstoner } from '@catraca/events';
import { Database, groupBy, outlastOutage, Platform } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { tombstone, Tombstone } from './erasure.entities.js';

export interface RosterUser {
  /** The record's id, once it is stored. */
  id?: string;
  key: string;
  data: unknown;
}

@Injectable()
export class ErasedStudents {
  private readonly tombstoneOf: Tombstoner;

  constructor(
    platform: Platform,
    private readonly database: Database,
  ) {
    this.tombstoneOf = tombstoner(platform);
  }

  /**
   * The users of the roster at `baseUrl` who were erased. Each comes with tombstones of their id at
   * that roster, which still recognise them if it gives them another matrícula.
   */
  async among<T extends RosterUser>(baseUrl: string, users: T[]): Promise<Map<T, Tombstone[]>> {
    const hashed = users.map((user) => {
      const source = this.tombstoneOf('source', `${baseUrl} ${user.key}`);
      const matricula = this.tombstoneOf(
        'matricula',
        (user.data as { matricula: string }).matricula,
      );
      return {
        user,
        source,
        hashes: [source, matricula, ...(user.id ? [this.tombstoneOf('entry', user.id)] : [])],
      };
    });
    const all = hashed.flatMap(({ hashes }) => hashes);
    // A pull has a reply in hand.
    const rows = await outlastOutage(() =>
      this.database.read((session) => session.findBy(Tombstone, 'hash', all)),
    );
    const found = groupBy(rows, ({ hash }) => hash);
    const erased = new Map<T, Tombstone[]>();
    for (const { user, source, hashes } of hashed) {
      const matches = hashes.flatMap((hash) => found.get(hash) ?? []);
      if (matches.length > 0)
        erased.set(
          user,
          matches.map(({ erasureId }) => tombstone(erasureId, source)),
        );
    }
    return erased;
  }
}
