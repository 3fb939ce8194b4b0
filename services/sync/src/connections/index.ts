import { AccountRow, Connection, MemoryRow } from './connection.entities.js';
import { Profiles } from './profiles.js';
import { Vault } from './vault.js';

/** Stored connections, with their accounts, secrets and budgets. */
export const connections = {
  providers: [Vault, Profiles],
  entities: [Connection, AccountRow, MemoryRow],
};
