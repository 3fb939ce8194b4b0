import { addingColumn } from '@catraca/platform';
import type { MigrationInterface, QueryRunner } from 'typeorm';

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
    await runner.query('DELETE FROM analytics_room_rollups');
    await runner.query('DELETE FROM analytics_group_days');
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
