import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Service } from '@catraca/events';
import {
  createDataDir,
  DatabaseError,
  openDatabase,
  openUnmigrated,
  secretFingerprint,
  type Database,
  type Settings,
} from '@catraca/platform';
import { CommandError } from '../command-error.js';
import { loadServices } from '../services.js';
import { advanceMove, beginMove, holdsData, readMove } from './destination.js';
import { compareTable, copyTable, SourceTable } from './tables.js';

export type MoveSettings = Pick<Settings, 'dataDir' | 'databaseUrl' | 'databaseCa' | 'secret'>;

/** An older release's data must be migrated, and that is done to a copy. */
async function stage(source: Database, service: Service, staging: string): Promise<Database> {
  const file = join(staging, `${service.name}.db`);
  await source.read((session) => session.run('VACUUM INTO ?', [file]));
  return openDatabase({ databaseUrl: undefined, dataDir: staging }, service);
}

/** MySQL's own message is left out, since it quotes the values. */
function explain(table: SourceTable): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof DatabaseError)) throw error;
    throw new CommandError(
      `The move stopped at ${table.name} (${error.code}). The embedded data is as it was. ` +
        'Mend the cause, and run "catraca move" again.',
    );
  };
}

async function verify(tables: SourceTable[], mysql: Database, advice: string): Promise<number> {
  let total = 0;
  for (const table of tables) {
    const rows = await compareTable(table, mysql).catch(explain(table));
    if (rows === undefined)
      throw new CommandError(`${table.name} differs between the two. ${advice}`);
    if (rows > 0) console.error(`Verified ${table.name}: ${rows}`);
    total += rows;
  }
  return total;
}

/** Returns the number of rows in the verified copy. The process's exit closes the databases. */
export async function moveData(settings: MoveSettings): Promise<number> {
  // The embedded databases stay open to the end, which keeps a server from changing them.
  const sources = new Map<Service, Database>();
  for (const service of await loadServices()) {
    sources.set(service, await openUnmigrated(settings.dataDir, service));
  }
  // Opening creates each service's tables. Any one connection then reaches them all.
  const destinations = [];
  for (const service of sources.keys()) destinations.push(await openDatabase(settings, service));
  const mysql = destinations.at(-1) as Database;

  const earlier = await readMove(mysql);
  if (earlier ? earlier.stage === 'served' : await holdsData(mysql)) {
    throw new CommandError('DATABASE_URL holds data already. A move needs an empty database.');
  }
  const staging = join(settings.dataDir, 'staged-move');
  await rm(staging, { recursive: true, force: true });
  createDataDir(staging);
  try {
    const tables = [];
    for (const [service, source] of sources) {
      tables.push(...(await SourceTable.listIn(await stage(source, service, staging))));
    }
    if (earlier?.stage === 'verified') {
      const advice =
        'One of them has changed since the move. To move again, use an empty database.';
      return await verify(tables, mysql, advice);
    }
    await beginMove(mysql, secretFingerprint(settings.secret));
    for (const table of tables) {
      console.error(`Copying ${table.name}`);
      await copyTable(table, mysql).catch(explain(table));
    }
    const advice = 'Stop any server that uses DATABASE_URL, and run "catraca move" again.';
    const rows = await verify(tables, mysql, advice);
    await advanceMove(mysql, 'verified');
    return rows;
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
