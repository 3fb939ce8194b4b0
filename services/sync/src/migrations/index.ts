import { ADD_COLUMNS } from './add-columns.js';
import { AddUnreadParts } from './add-unread-parts.js';
import { CreateErasureTables } from './create-erasure-tables.js';
import { CreateFileTables } from './create-file-tables.js';
import { CreateIfoodTables } from './create-ifood-tables.js';
import { CreateProjectTables } from './create-project-tables.js';
import { CreateSpendingTable } from './create-spending-table.js';
import { CreateStateTable } from './create-state-table.js';
import { CreateSyncTables } from './create-sync-tables.js';
import { MoveSpending } from './move-spending.js';
import { MOVE_IFOOD_TO_STATE } from './move-ifood-to-state.js';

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
  ...MOVE_IFOOD_TO_STATE,
  MoveSpending,
];
