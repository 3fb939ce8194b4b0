import type { RecordIndex } from '@catraca/connector-kit';
import { Background, Database, MINUTE_MS, Platform, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Connection } from '../../connections/connection.entities.js';
import { Connectors } from '../../connections/registry.js';
import { FeedWriter } from '../feed/feed.entities.js';
import { IndexState } from './index.entities.js';
import { declarationOf, updateIndex } from './update-index.js';

function connectionsBehind(
  session: Session,
  connector: string,
  index: RecordIndex,
): Promise<{ id: string; name: string }[]> {
  return session.query(
    `SELECT c.id, c.name FROM ${session.table(Connection)} c ` +
      `LEFT JOIN ${session.table(IndexState)} s ON s.id = c.id AND s.declaration = ? ` +
      'WHERE c.connector = ? AND c.name IS NOT NULL AND COALESCE(s.changeNumber, -1) < ' +
      `(SELECT MAX(lastNumber) FROM ${session.table(FeedWriter)} WHERE connectionId = c.id)`,
    [declarationOf(index), connector],
  );
}

/** Keeps indexes close behind their records, so that a report has little to wait for. */
@Injectable()
export class IndexKeeper {
  /** A connection that fails, as on a bug in its connector, is left alone for a while. */
  private readonly failed = new LRUCache<string, true>({ max: 10_000, ttl: MINUTE_MS });

  constructor(
    background: Background,
    private readonly platform: Platform,
    private readonly database: Database,
    private readonly connectors: Connectors,
  ) {
    if (connectors.all.some(({ index }) => index)) {
      background.repeatAlone('sync:index', 2000, (stopping) => this.step(stopping));
    }
  }

  private async step(stopping: AbortSignal): Promise<boolean> {
    let hasWorked = false;
    for (const { name: connector, index } of this.connectors.all) {
      if (!index) continue;
      const behind = await this.database.read((it) => connectionsBehind(it, connector, index));
      for (const { id, name } of behind) {
        if (stopping.aborted || this.failed.has(id)) continue;
        try {
          await this.database.transaction((session) => updateIndex(session, id, index));
          hasWorked = true;
        } catch (err) {
          this.failed.set(id, true);
          this.platform.log.warn({ err, connection: name }, 'records could not be indexed');
        }
      }
    }
    return hasWorked;
  }
}
