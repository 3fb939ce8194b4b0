import type { UserDatabase } from '../databases/user-database.js';
import { isOwn, type Owner } from './ownership.js';
import { deleteRows } from './rows.js';

/** Deletes records from whichever tables have them, and leaves the cursor where it is. */
export function eraseRecords(database: UserDatabase, owner: Owner, ids: string[]): Promise<void> {
  return database.alone(owner.prefix, async () => {
    const found = await database.describe(owner.prefix);
    for (const [name, { columns }] of found) {
      if (isOwn(owner, name, found) && columns.has('_id'))
        await deleteRows(database, { name }, ids);
    }
  });
}

/** Drops every table that Catraca made. `letGo` runs before any replica can make them again. */
export function dropTables<T>(
  database: UserDatabase,
  owner: Owner,
  letGo: () => Promise<T>,
): Promise<T> {
  return database.alone(owner.prefix, async () => {
    const found = await database.describe(owner.prefix);
    const own = [...found.keys()].filter((name) => isOwn(owner, name, found));
    // With no CASCADE, so a view of the user's own refuses it rather than goes with it.
    if (own.length > 0)
      await database.query(`DROP TABLE ${own.map((it) => database.table(it)).join()}`);
    return letGo();
  });
}
