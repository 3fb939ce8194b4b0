import { existsSync } from 'node:fs';
import { copyFile, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Service } from '@catraca/events';
import {
  checkpoint,
  createDataDir,
  openDatabase,
  openUnmigrated,
  StartupError,
  type Database,
  type Replaced,
} from '@catraca/platform';
import { readKeptSecret, SERVICE_NAMES } from '@catraca/platform/basics';
import { loadServices } from '../services.js';
import { copyOf, secure } from './backup-folder.js';
import { finishSwap, RESTORED, swap } from './swap.js';

const OTHER_SECRET =
  "The secret in use is not the backup's, and it stays. So every token of the backup is revoked " +
  "and every badge cleared, and connections' secrets must be set again. If you never meant to " +
  'change the secret, restore into an empty data folder, with no CATRACA_SECRET.';

/** Refuses while a server runs. Gives nothing for a database that is lost or damaged. */
async function openReplaced(dataDir: string, service: Service): Promise<Database | undefined> {
  if (!existsSync(join(dataDir, `${service.name}.db`))) return undefined;
  return openUnmigrated(dataDir, service).catch((error: unknown) => {
    if (error instanceof StartupError) throw error;
    return undefined;
  });
}

async function prepare(staging: string, service: Service, replaced: Replaced): Promise<string[]> {
  const restored = await openDatabase({ databaseUrl: undefined, dataDir: staging }, service);
  const notes = await service.afterRestore?.(restored, replaced);
  await restored.read(checkpoint);
  await restored.close();
  return notes ?? [];
}

async function stage(folder: string, staging: string, secret: string): Promise<void> {
  await rm(staging, { recursive: true, force: true });
  createDataDir(staging);
  await writeFile(join(staging, 'secret'), `${secret}\n`);
  for (const name of SERVICE_NAMES) {
    await copyFile(join(folder, copyOf(name)), join(staging, `${name}.db`));
  }
  for (const name of RESTORED) await secure(join(staging, name));
}

/** Nothing in `dataDir` changes until the backup is ready to serve. Returns what to tell the operator. */
export async function restoreBackup(
  folder: string,
  dataDir: string,
  givenSecret?: string,
): Promise<string[]> {
  // Finish an interrupted restore first: its staged files hold what it kept from the old data.
  const notes = await finishSwap(dataDir);
  const databases = new Map<Service, Database | undefined>();
  for (const service of await loadServices()) {
    databases.set(service, await openReplaced(dataDir, service));
  }

  // A secret may have been changed because it leaked, and whoever has it can sign any token.
  const backupSecret = (await readFile(join(folder, 'secret'), 'utf8')).slice(0, -1);
  const secret = givenSecret ?? readKeptSecret(dataDir, 'secret') ?? backupSecret;
  const hasOtherSecret = secret !== backupSecret;
  if (hasOtherSecret) notes.push(OTHER_SECRET);

  const staging = join(dataDir, 'staged-restore');
  try {
    await stage(folder, staging, secret);
    for (const [service, old] of databases) {
      const read: Replaced['read'] = async (work) =>
        (await old?.read(work).catch(() => undefined)) ?? [];
      notes.push(...(await prepare(staging, service, { read, hasOtherSecret })));
    }
    for (const old of databases.values()) await old?.close();
    return [...notes, ...(await swap(dataDir, staging))];
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
