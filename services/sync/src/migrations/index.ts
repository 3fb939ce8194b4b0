import { ADD_CHANGE_FEED } from './add-change-feed.js';
import { ADD_COLUMNS } from './add-columns.js';
import { AddUnreadParts } from './add-unread-parts.js';
import { CreateDestinationTable } from './create-destination-table.js';
import { CreateErasureTables } from './create-erasure-tables.js';
import { CreateFileTables } from './create-file-tables.js';
import { CreateGatewayUsage } from './create-gateway-usage.js';
import { CreateIndexTables } from './create-index-tables.js';
import { CreateIfoodTables, CreateSpendingTable } from './create-moved-tables.js';
import { CreateProjectTables } from './create-project-tables.js';
import { CreateStateTable } from './create-state-table.js';
import { CreateSyncTables } from './create-sync-tables.js';
import { DESCRIBE_JOBS } from './describe-jobs.js';
import { LINK_PROJECTS } from './link-projects.js';
import { MOVE_TO_STATE } from './move-to-state.js';
import { ScheduleIfoodEvents } from './schedule-ifood-events.js';
import { TRACK_UPLOADS } from './track-uploads.js';

/** They run in the order of the timestamps that end their names. */
export const migrations = [
  CreateSyncTables,
  CreateErasureTables,
  CreateFileTables,
  CreateIfoodTables,
  CreateProjectTables,
  CreateSpendingTable,
  ...ADD_COLUMNS,
  AddUnreadParts,
  CreateStateTable,
  ...MOVE_TO_STATE,
  ...LINK_PROJECTS,
  ...ADD_CHANGE_FEED,
  CreateIndexTables,
  CreateDestinationTable,
  CreateGatewayUsage,
  ...TRACK_UPLOADS,
  ...DESCRIBE_JOBS,
  ScheduleIfoodEvents,
];
