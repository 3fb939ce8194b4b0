import type { Database } from '../database/database.js';
import type { Session } from '../database/session.js';

/** The installation that a backup replaces. */
export interface Replaced {
  /** It finds nothing if the database is lost or damaged. */
  read<Row>(work: (session: Session) => Promise<Row[]>): Promise<Row[]>;
  /** Its secret stays in use, so whatever was signed or encrypted with the backup's is void. */
  hasOtherSecret: boolean;
}

/** Makes a service's restored database safe to serve, and returns what its operator must be told. */
export type AfterRestore = (restored: Database, replaced: Replaced) => Promise<string[]>;
