import { COLUMN, creatingTables } from '@catraca/platform';

export const CreateAuditEntries = creatingTables('CreateAuditEntries1798764000000', {
  audit_entries: {
    columns: {
      id: COLUMN.id,
      at: COLUMN.time,
      actorId: COLUMN.reference,
      actorName: 'VARCHAR(200)',
      credentialId: COLUMN.reference,
      role: 'VARCHAR(32)',
      action: 'VARCHAR(64) NOT NULL',
      summary: 'VARCHAR(200) NOT NULL',
      subjectType: 'VARCHAR(32) NOT NULL',
      subjectId: 'VARCHAR(200)',
      subjectName: 'VARCHAR(200)',
      studentId: 'VARCHAR(64)',
      before: 'MEDIUMTEXT',
      after: 'MEDIUMTEXT',
    },
    indexes: [
      ['at', 'id'],
      ['actorId', 'at'],
      ['studentId', 'at'],
      ['action', 'at'],
    ],
  },
});
