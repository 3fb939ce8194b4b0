import { addingColumn, COLUMN, creatingTables } from '@catraca/platform';
import type { MigrationInterface, QueryRunner } from 'typeorm';

class IndexVisitsAndRefusals implements MigrationInterface {
  readonly name = 'IndexVisitsAndRefusals1798735243709';

  async up(runner: QueryRunner): Promise<void> {
    for (const [table, columns] of [
      ['checkin_visits', ['checkedInAt', 'roomId']],
      ['checkin_refusals', ['scanDigest']],
    ] as const) {
      const name = [table, ...columns].join('_');
      // On MySQL it may have been made by a run that was killed before it could record that.
      if ((await runner.getTable(table))?.indices.some((index) => index.name === name)) continue;
      await runner.query(`CREATE INDEX ${name} ON ${table} (${columns.join()})`);
    }
  }

  down(): Promise<void> {
    return Promise.resolve();
  }
}

export const AddVisitEnds = [
  addingColumn('AddSeatHold1798735243702', {
    table: 'rooms',
    column: 'seatHoldMinutes',
    type: 'INT',
  }),
  addingColumn('AddTypicalStay1798735243703', {
    table: 'rooms',
    column: 'typicalStayMinutes',
    type: 'INT NOT NULL DEFAULT 120',
  }),
  addingColumn('AddRenewal1798735243704', { table: 'visits', column: 'renewedAt', type: 'BIGINT' }),
  addingColumn('AddRefusalScanTime1798735243705', {
    table: 'refusals',
    column: 'scannedAt',
    type: 'BIGINT',
  }),
  addingColumn('AddRefusalDetail1798735243706', {
    table: 'refusals',
    column: 'detail',
    type: 'VARCHAR(200)',
  }),
  addingColumn('AddRefusalDigest1798735243707', {
    table: 'refusals',
    column: 'scanDigest',
    type: 'VARCHAR(64)',
  }),
  creatingTables('CreateEmptyings1798735243708', {
    emptyings: {
      columns: {
        id: COLUMN.id,
        roomId: COLUMN.reference,
        credentialId: COLUMN.reference,
        emptiedAt: COLUMN.time,
      },
      indexes: [['roomId', 'emptiedAt']],
    },
  }),
  IndexVisitsAndRefusals,
];
