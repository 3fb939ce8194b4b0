import type { Type } from '@nestjs/common';
import { clock } from '../clock.js';
import { idsOf } from '../collections.js';
import { MINUTE_MS } from '../durations.js';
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
      const clauses = `WHERE ${column} < ? LIMIT ${ROWS_PER_STEP}`;
      const expired = await session.select(entity, clauses, [clock.now() - keptMs]);
      await session.delete(entity, idsOf(expired));
      return expired.length === ROWS_PER_STEP;
    });
  return new Loop({ name, log, intervalMs: MINUTE_MS, step: () => locks.runAlone(name, prune) });
}
