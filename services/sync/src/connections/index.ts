import { AccountRow, Connection, MemoryRow } from './connection.entities.js';
import { ProjectLink } from './project-links.js';
import { Setups } from './setups.js';
import { Vault } from './vault.js';

/** Stored connections, with their accounts, secrets and budgets. */
export const connections = {
  providers: [Vault, Setups],
  entities: [Connection, AccountRow, MemoryRow, ProjectLink],
};
