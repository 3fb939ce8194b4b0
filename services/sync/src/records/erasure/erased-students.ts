import type { NewRecord, Rows, StudentRecords } from '@catraca/connector-kit';
import { tombstoner, type Tombstoner } from '@catraca/events';
import { Database, groupBy, outlastOutage, Platform } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import type { Setup } from '../../connections/setups.js';
import { tombstone, Tombstone } from './erasure.entities.js';
import { keysInLabel, rejectionWithout } from './task-keys.js';

/** It has an `id` once it is stored. */
type StudentRecord = Pick<NewRecord, 'key' | 'data'> & { id?: string };

@Injectable()
export class ErasedStudents {
  private readonly tombstoneOf: Tombstoner;

  constructor(
    platform: Platform,
    private readonly database: Database,
  ) {
    this.tombstoneOf = tombstoner(platform);
  }

  /** What a step gave, without the records of erased students, and with no rejection naming one. */
  async leaveOut<T extends Rows>({ connector, connection }: Setup, rows: T): Promise<T> {
    const { students } = connector;
    if (!students) return rows;
    const candidates = rows.records?.filter(({ kind }) => kind === students.kind) ?? [];
    const erased = await this.among(students, connection.settings, candidates);
    const named = rows.rejected?.flatMap(({ label }) => keysInLabel(label)) ?? [];
    const keys = await this.keysAmong(students, connection.settings, named);
    return {
      ...rows,
      records: rows.records?.filter((it) => !erased.has(it)),
      rejected: rows.rejected?.map((it) => rejectionWithout(keys, it)),
    };
  }

  /** The texts that are an erased student's key at that roster, or their matrícula. */
  async keysAmong(
    students: StudentRecords,
    settings: unknown,
    texts: string[],
  ): Promise<Set<string>> {
    const roster = students.roster(settings);
    const byHash = new Map<string, string>();
    for (const text of new Set(texts)) {
      byHash.set(this.tombstoneOf('source', `${roster} ${text}`), text);
      byHash.set(this.tombstoneOf('matricula', text), text);
    }
    const rows = await this.findTombstones([...byHash.keys()]);
    return new Set(rows.flatMap(({ hash }) => byHash.get(hash) ?? []));
  }

  /**
   * The records of erased students. Each comes with tombstones of its key at that roster, which still
   * recognise the student if the roster gives them another matrícula.
   */
  async among<T extends StudentRecord>(
    students: StudentRecords,
    settings: unknown,
    records: T[],
  ): Promise<Map<T, Tombstone[]>> {
    const roster = students.roster(settings);
    const hashed = records.map((record) => {
      const source = this.tombstoneOf('source', `${roster} ${record.key}`);
      const hashes = [source, this.tombstoneOf('matricula', students.matricula(record.data))];
      if (record.id) hashes.push(this.tombstoneOf('entry', record.id));
      return { record, source, hashes };
    });
    const rows = await this.findTombstones(hashed.flatMap(({ hashes }) => hashes));
    const found = groupBy(rows, ({ hash }) => hash);
    const erased = new Map<T, Tombstone[]>();
    for (const { record, source, hashes } of hashed) {
      const matches = hashes.flatMap((hash) => found.get(hash) ?? []);
      const tombstones = matches.map(({ erasureId }) => tombstone(erasureId, source));
      if (tombstones.length > 0) erased.set(record, tombstones);
    }
    return erased;
  }

  /** A task waits for the database, rather than pay for its page again. */
  private async findTombstones(hashes: string[]): Promise<Tombstone[]> {
    if (hashes.length === 0) return [];
    return outlastOutage(() => this.database.read((it) => it.findBy(Tombstone, 'hash', hashes)));
  }
}
