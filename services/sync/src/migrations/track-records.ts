import { addingColumn } from '@catraca/platform';

const COLUMNS = [
  // False, so that no connection starts to delete unasked. New ones are created with true.
  { table: 'connections', column: 'trackDeletions', type: 'BOOLEAN NOT NULL DEFAULT 0' },
  { table: 'connections', column: 'sourceChangedAt', type: 'BIGINT NOT NULL DEFAULT 0' },
  { table: 'records', column: 'deletedAt', type: 'BIGINT' },
  { table: 'records', column: 'readAt', type: 'BIGINT NOT NULL DEFAULT 0' },
  { table: 'records', column: 'readBy', type: 'VARCHAR(64)' },
  { table: 'job_records', column: 'contents', type: 'VARCHAR(255)' },
  { table: 'tasks', column: 'explanation', type: 'TEXT' },
  { table: 'tasks', column: 'workersLost', type: 'INT NOT NULL DEFAULT 0' },
  { table: 'tasks', column: 'isRepeat', type: 'BOOLEAN NOT NULL DEFAULT 0' },
  { table: 'tasks', column: 'isReopened', type: 'BOOLEAN NOT NULL DEFAULT 0' },
];

export const TRACK_RECORDS = COLUMNS.map((it, index) =>
  addingColumn(`TrackRecords${1798735423000 + index}`, it),
);
