import { COLUMN, creatingTables } from '@catraca/platform';

export const CreateSignInLinks = creatingTables('CreateSignInLinks1798702000000', {
  sign_in_links: {
    columns: {
      id: COLUMN.id,
      role: 'VARCHAR(16) NOT NULL',
      name: 'VARCHAR(200) NOT NULL',
      roomId: 'VARCHAR(64)',
      studentId: 'VARCHAR(64)',
      issuerId: COLUMN.reference,
      expiresAt: COLUMN.time,
    },
    indexes: [['studentId'], ['expiresAt']],
  },
});
