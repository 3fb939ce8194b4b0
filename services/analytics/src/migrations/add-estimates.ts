import { addingColumn } from '@catraca/platform';
import type { MigrationInterface, QueryRunner } from 'typeorm';

const ROLLUP_TABLES = ['analytics_room_rollups', 'analytics_group_days'];

/** In a rolling upgrade, a replica of the release before would measure the days again in its own way. */
async function requireEstimates(runner: QueryRunner, table: string): Promise<void> {
  const name = `${table}_estimates`;
  const made = (await runner.query(
    'SELECT 1 FROM information_schema.TABLE_CONSTRAINTS ' +
      'WHERE CONSTRAINT_SCHEMA = DATABASE() AND CONSTRAINT_NAME = ?',
    [name],
  )) as unknown[];
  if (made.length > 0) return;
  await runner.query(
    `ALTER TABLE ${table} ADD CONSTRAINT ${name} CHECK (figures LIKE '%estimatedSeatMs%')`,
  );
}

/** The stored figures count forgotten visits in full, and keep apart the spellings of a building. */
class RemeasureEveryDay implements MigrationInterface {
  readonly name = 'RemeasureEveryDay1798735690943';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      INSERT INTO analytics_stale_days (id, roomId, day, changes)
      SELECT CONCAT(roomId, ':', day), roomId, day, 1 FROM analytics_room_rollups measured
      WHERE span = 1 AND NOT EXISTS (
        SELECT 1 FROM analytics_stale_days marked
        WHERE marked.roomId = measured.roomId AND marked.day = measured.day)`);
    for (const table of ROLLUP_TABLES) await runner.query(`DELETE FROM ${table}`);
    if (runner.connection.options.type === 'better-sqlite3') return;
    for (const table of ROLLUP_TABLES) await requireEstimates(runner, table);
  }

  down(): Promise<void> {
    return Promise.resolve();
  }
}

export const AddEstimates = [
  addingColumn('AddLastSeen1798735690941', {
    table: 'visits',
    column: 'lastSeenAt',
    type: 'BIGINT',
  }),
  addingColumn('AddTypicalStay1798735690942', {
    table: 'rooms',
    column: 'typicalStayMinutes',
    type: 'INT NOT NULL DEFAULT 120',
  }),
  RemeasureEveryDay,
];
