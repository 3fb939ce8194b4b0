import type { Database } from '../database/database.js';
import type { Session } from '../database/session.js';

/** Reads the database that a backup replaces. It finds nothing if that is lost or damaged. */
type ReadReplaced = <Row>(work: (session: Session) => Promise<Row[]>) => Promise<Row[]>;

/** Makes a service's restored database safe to serve, and returns what its operator must be told. */
export type AfterRestore = (restored: Database, readReplaced: ReadReplaced) => Promise<string[]>;
