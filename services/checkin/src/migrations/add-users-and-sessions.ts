import { addingColumn, addingIndex, COLUMN, creatingTables, migration } from '@catraca/platform';

const CreateUsers = creatingTables('CreateUsers1798761000001', {
  users: {
    columns: {
      id: COLUMN.id,
      username: 'VARCHAR(200) NOT NULL UNIQUE',
      name: 'VARCHAR(200) NOT NULL',
      role: 'VARCHAR(16) NOT NULL',
      buildings: 'TEXT',
      connections: 'TEXT',
      passwordHash: 'VARCHAR(255)',
      disabled: 'BOOLEAN NOT NULL',
      lastSignInAt: 'BIGINT',
      createdAt: COLUMN.time,
      version: COLUMN.version,
    },
  },
  deleted_users: { columns: { id: COLUMN.id, deletedAt: COLUMN.time } },
  password_links: {
    columns: {
      id: COLUMN.id,
      userId: COLUMN.reference,
      issuerId: COLUMN.reference,
      expiresAt: COLUMN.time,
    },
    indexes: [['userId'], ['expiresAt']],
  },
});

const table = 'tokens';

const columns = Object.entries({
  kind: "VARCHAR(16) NOT NULL DEFAULT 'token'",
  userId: 'VARCHAR(64)',
  issuerId: 'VARCHAR(64)',
  way: 'VARCHAR(16)',
  browser: 'VARCHAR(64)',
  expiresAt: 'BIGINT',
  endsAt: 'BIGINT',
  lastSeenAt: 'BIGINT',
  signedOut: 'BOOLEAN NOT NULL DEFAULT 0',
}).map(([column, type], index) =>
  addingColumn(`AddSessionColumn${1798761000010 + index}`, { table, column, type }),
);

const indexes = ['kind', 'userId', 'issuerId', 'endsAt'].map((column, index) =>
  addingIndex(`IndexSessions${1798761000030 + index}`, { table, columns: [column] }),
);

const MarkKiosksAsDevices = migration('MarkKiosksAsDevices1798761000040', async (runner) => {
  await runner.query("UPDATE checkin_tokens SET kind = 'device' WHERE role = 'kiosk'");
});

export const AddUsersAndSessions = [CreateUsers, ...columns, ...indexes, MarkKiosksAsDevices];
