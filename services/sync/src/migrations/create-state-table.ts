import { COLUMN, creatingTables } from '@catraca/platform';

export const CreateStateTable = creatingTables('CreateStateTable1798747000000', {
  state: {
    columns: {
      id: COLUMN.id,
      connector: 'VARCHAR(32) NOT NULL',
      collection: 'VARCHAR(32) NOT NULL',
      scope: 'VARCHAR(16) NOT NULL',
      ownerId: COLUMN.reference,
      name: 'VARCHAR(255) NOT NULL',
      value: 'MEDIUMTEXT NOT NULL',
      updatedAt: COLUMN.time,
      dueAt: 'BIGINT',
      heldUntil: COLUMN.time,
    },
    indexes: [['ownerId', 'collection', 'name'], ['scope', 'updatedAt'], ['dueAt']],
  },
});
