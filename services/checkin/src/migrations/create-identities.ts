import { COLUMN, creatingTables } from '@catraca/platform';

export const CreateIdentities = creatingTables('CreateIdentities1798762000001', {
  identities: {
    columns: {
      id: COLUMN.id,
      accountKey: 'VARCHAR(64) NOT NULL UNIQUE',
      issuer: 'VARCHAR(300) NOT NULL',
      label: 'VARCHAR(200) NOT NULL',
      claims: 'MEDIUMTEXT NOT NULL',
      userId: 'VARCHAR(64)',
      studentId: 'VARCHAR(64)',
      linkedByHand: 'BOOLEAN NOT NULL',
      refusal: 'TEXT',
      seenAt: COLUMN.time,
      unlinkedAt: 'BIGINT',
    },
    indexes: [['userId'], ['studentId'], ['unlinkedAt'], ['seenAt']],
  },
  sign_on_rules: {
    columns: { id: COLUMN.id, rules: 'MEDIUMTEXT NOT NULL', version: COLUMN.version },
  },
});
