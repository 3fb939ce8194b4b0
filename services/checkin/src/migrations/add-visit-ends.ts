import { addingColumn, addingIndex, COLUMN, creatingTables } from '@catraca/platform';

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
  addingIndex('IndexVisits1798735243709', { table: 'visits', columns: ['checkedInAt', 'roomId'] }),
  addingIndex('IndexRefusals1798735243710', { table: 'refusals', columns: ['scanDigest'] }),
];
