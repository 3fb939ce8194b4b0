import { addingColumn, COLUMN, creatingTables } from '@catraca/platform';

export const TRACK_UPLOADS = [
  creatingTables('CreateUploadTable1798780000001', {
    uploads: {
      columns: {
        id: COLUMN.id,
        project: 'VARCHAR(200) NOT NULL',
        name: 'VARCHAR(255) NOT NULL',
        expiresAt: COLUMN.time,
      },
      indexes: [['project', 'expiresAt'], ['expiresAt']],
    },
  }),
  addingColumn('AddProjectCreation1798780000002', {
    table: 'projects',
    column: 'createdAt',
    type: 'BIGINT',
  }),
];
