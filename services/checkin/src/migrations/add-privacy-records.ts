import { addingColumn, addingIndex, COLUMN, creatingTables } from '@catraca/platform';

export const AddPrivacyRecords = [
  creatingTables('CreateEarlierMatriculas1798764000001', {
    earlier_matriculas: {
      columns: {
        id: COLUMN.id,
        studentId: COLUMN.reference,
        matricula: 'VARCHAR(64) NOT NULL',
        replacedAt: COLUMN.time,
      },
      indexes: [['studentId'], ['replacedAt']],
    },
  }),
  addingIndex('IndexActorNames1798764000002', {
    table: 'audit_entries',
    columns: ['actorName', 'at'],
  }),
  addingColumn('AddCorrectionAuthor1798764000003', {
    table: 'corrections',
    column: 'author',
    type: 'VARCHAR(200)',
  }),
];
