import { addingColumn, COLUMN, creatingTables } from '@catraca/platform';

const COLUMNS = [
  ['rooms', 'classAccess', "VARCHAR(16) NOT NULL DEFAULT 'anyone'"],
  ['rooms', 'rescheduledAt', 'BIGINT NOT NULL DEFAULT 0'],
  ['visits', 'classEndsAt', 'BIGINT'],
  ['visits', 'shutsAt', 'BIGINT'],
  ['scans', 'classEndsAt', 'BIGINT'],
  ['scans', 'shutsAt', 'BIGINT'],
  ['scans', 'hasPriority', 'BOOLEAN NOT NULL DEFAULT 0'],
] as const;

export const AddClassEnds = [
  ...COLUMNS.map(([table, column, type], index) =>
    addingColumn(`AddClassEnds179877100000${index + 1}`, { table, column, type }),
  ),
  creatingTables('CreateAnnouncedClasses1798771000008', {
    announced_classes: {
      columns: { id: COLUMN.id, state: 'TEXT NOT NULL', eventTime: COLUMN.time },
    },
  }),
];
