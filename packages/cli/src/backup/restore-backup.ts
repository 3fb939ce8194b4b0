import { existsSync } from 'node:fs';
import { copyFile, mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Service } from '@catraca/events';
import {
  checkpoint,
  createDataDir,
  openDatabase,
  openUnmigrated,
  SERVICE_NAMES,
  StartupError,
  type Database,
} from '@catraca/platform';
import { loadServices } from '../services.js';
import { copyOf, secure } from './backup-folder.js';
import { swapFolder } from './half-restored.js';

/** The admin token is not among them: changing it is how it is revoked. */
const RESTORED = [...SERVICE_NAMES.map((name) => `${name}.db`), 'secret'];
const REPLACED = [...RESTORED, ...SERVICE_NAMES.map((name) => `${name}.db-wal`)];

/** Refuses while a server runs. Gives nothing for a database that is lost or damaged. */
async function openReplaced(dataDir: string, service: Service): Promise<Database | undefined> {
  if (!existsSync(join(dataDir, `${service.name}.db`))) return undefined;
  return openUnmigrated(dataDir, service).catch((error: unknown) => {
    if (error instanceof StartupError) throw error;
    return undefined;
  });
}

async function prepare(
  staging: string,
  service: Service,
  replaced: Database | undefined,
): Promise<string[]> {
  const restored = await openDatabase({ databaseUrl: undefined, dataDir: staging }, service);
  const notes = await service.afterRestore?.(
    restored,
    async (work) => (await replaced?.read(work).catch(() => undefined)) ?? [],
  );
  await restored.read(checkpoint);
  await restored.close();
  return notes ?? [];
}

async function swap(dataDir: string, staging: string): Promise<string[]> {
  const swapping = swapFolder(dataDir);
  const aside = join(dataDir, `replaced-${new Date().toISOString().replaceAll(':', '')}`);
  const old = REPLACED.filter((name) => existsSync(join(dataDir, name)));
  await mkdir(swapping, { recursive: true });
  if (old.length > 0) await mkdir(aside, { mode: 0o700 });
  for (const name of old) await rename(join(dataDir, name), join(aside, name));
  for (const name of RESTORED) await rename(join(staging, name), join(dataDir, name));
  await rm(swapping, { recursive: true });
  return old.length > 0 ? [`What was there is in ${aside}. Delete it when you are sure.`] : [];
}

/** Nothing in `dataDir` changes until the backup is ready to serve. Returns what to tell the operator. */
export async function restoreBackup(folder: string, dataDir: string): Promise<string[]> {
  const services = await loadServices();
  const replaced = new Map<Service, Database | undefined>();
  for (const service of services) replaced.set(service, await openReplaced(dataDir, service));

  const staging = join(dataDir, 'staged-restore');
  await rm(staging, { recursive: true, force: true });
  createDataDir(staging);
  try {
    await copyFile(join(folder, 'secret'), join(staging, 'secret'));
    for (const { name } of services) {
      await copyFile(join(folder, copyOf(name)), join(staging, `${name}.db`));
    }
    for (const name of RESTORED) await secure(join(staging, name));
    const notes = [];
    for (const [service, old] of replaced) notes.push(...(await prepare(staging, service, old)));
    for (const old of replaced.values()) await old?.close();
    return [...notes, ...(await swap(dataDir, staging))];
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
