import type { Type } from '@nestjs/common';
import { clock } from '../clock.js';
import type { Platform } from '../platform.js';
import { Loop } from '../loop.js';
import type { Database } from './database.js';
import type { Session } from './session.js';

const ROWS_PER_STEP = 500;

export interface Retention<T> {
  entity: Type<T>;
  /** An indexed time column. */
  column: keyof T & string;
  keepMs: number | ((session: Session) => Promise<number>);
}

/** Deletes rows past their retention, a few at a time so that no transaction is long. */
export function pruneLoop<T extends { id: string | number }>(
  { log, locks }: Pick<Platform, 'log' | 'locks'>,
  database: Database,
  { entity, column, keepMs }: Retention<T>,
): Loop {
  const name = `${database.service}:prune:${entity.name}`;
  const prune = (): Promise<boolean> =>
    database.transaction(async (session) => {
      const keptMs = typeof keepMs === 'number' ? keepMs : await keepMs(session);
      const expired = await session.select(entity, `WHERE ${column} < ? LIMIT ${ROWS_PER_STEP}`, [
        clock.now() - keptMs,
      ]);
      const ids = expired.map((row) => row.id);
      await session.delete(entity, ids);
      return ids.length === ROWS_PER_STEP;
    });
  return new Loop({ name, log, intervalMs: 60_000, step: () => locks.runAlone(name, prune) });
}
