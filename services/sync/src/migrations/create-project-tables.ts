import { COLUMN, creatingTables } from '@catraca/platform';

const NAME = 'VARCHAR(200) NOT NULL';
const COUNT = 'INT NOT NULL';

export const CreateProjectTables = creatingTables('CreateProjectTables1798675200600', {
  projects: {
    columns: { id: COLUMN.id, name: NAME, documents: COUNT, characters: 'BIGINT NOT NULL' },
  },
  documents: {
    columns: {
      id: COLUMN.id,
      project: NAME,
      name: 'VARCHAR(255) NOT NULL',
      format: 'VARCHAR(16) NOT NULL',
      bytes: COUNT,
      sha256: COLUMN.reference,
      characters: COUNT,
      passages: COUNT,
      pagesWithoutText: 'MEDIUMTEXT NOT NULL',
      unreadable: 'VARCHAR(255)',
      uploadedAt: COLUMN.time,
      sweepAt: 'BIGINT',
    },
    indexes: [['project', 'name'], ['sweepAt']],
  },
  passages: { columns: { id: COLUMN.id, place: COUNT, text: 'TEXT NOT NULL' } },
});
