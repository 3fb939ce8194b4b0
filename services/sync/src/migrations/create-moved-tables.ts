import { COLUMN, creatingTables } from '@catraca/platform';

// Their rows are later moved into the table of state.

export const CreateIfoodTables = creatingTables('CreateIfoodTables1798675200430', {
  ifood_grants: {
    columns: {
      id: COLUMN.id,
      credentialId: COLUMN.reference,
      sealedVerifier: 'TEXT NOT NULL',
      isListed: 'BOOLEAN NOT NULL',
      refusedToken: 'VARCHAR(64)',
      refusedAt: COLUMN.time,
      createdAt: COLUMN.time,
      dueAt: COLUMN.time,
    },
    indexes: [['dueAt']],
  },
  ifood_shops: {
    columns: {
      id: COLUMN.id,
      credentialId: COLUMN.reference,
      grantId: COLUMN.reference,
      merchant: 'VARCHAR(128) NOT NULL',
      name: 'VARCHAR(255)',
    },
    indexes: [['credentialId', 'id'], ['grantId']],
  },
  ifood_readings: {
    columns: {
      id: COLUMN.id,
      jobId: COLUMN.reference,
      account: 'VARCHAR(128) NOT NULL',
      feed: 'VARCHAR(16) NOT NULL',
      windowsLeft: 'INT NOT NULL',
      windowsWithRows: 'INT NOT NULL',
      updatedAt: COLUMN.time,
    },
    indexes: [['jobId'], ['updatedAt']],
  },
});

export const CreateSpendingTable = creatingTables('CreateSpendingTable1798675200601', {
  model_spending: {
    columns: {
      id: COLUMN.id,
      input: 'BIGINT NOT NULL',
      output: 'BIGINT NOT NULL',
      holds: 'MEDIUMTEXT NOT NULL',
      stoppedAtCap: 'BIGINT',
      updatedAt: COLUMN.time,
    },
    indexes: [['updatedAt']],
  },
});
