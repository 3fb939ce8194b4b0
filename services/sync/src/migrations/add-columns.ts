import { addingColumn } from '@catraca/platform';

const TRACKING = [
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

const MESSAGES = [
  { table: 'tasks', column: 'said', type: 'MEDIUMTEXT' },
  { table: 'connections', column: 'pauseMessage', type: 'MEDIUMTEXT' },
];
const JOB_TRACE = { table: 'jobs', column: 'trace', type: 'VARCHAR(55)' };
const WHY_UNREADABLE = { table: 'documents', column: 'whyUnreadable', type: 'TEXT' };

export const ADD_COLUMNS = [
  addingColumn('AddJobTrace1798701300000', JOB_TRACE),
  ...TRACKING.map((it, index) => addingColumn(`TrackRecords${1798735423000 + index}`, it)),
  addingColumn('AddWhyUnreadable1798749400001', WHY_UNREADABLE),
  ...MESSAGES.map((it, index) => addingColumn(`AddMessages${1798749700000 + index}`, it)),
];
