import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Hold } from '@catraca/platform';
import { secretFingerprint, SERVICE_NAMES } from '@catraca/platform/basics';
import { hasStatus, server } from '../client.js';
import { CommandError } from '../command-error.js';
import { copyOf, sealBackup } from './backup-folder.js';

interface Source {
  dataDir: string;
  secret: string;
}

async function refuseOtherServer(hold: Hold, { dataDir, secret }: Source): Promise<void> {
  if ((await realpath(hold.dataDir).catch(() => '')) !== (await realpath(dataDir))) {
    throw new CommandError(
      `The server keeps its data in ${hold.dataDir}. Run this on its machine, with its CATRACA_DATA_DIR.`,
    );
  }
  if (hold.secretFingerprint !== secretFingerprint(secret)) {
    throw new CommandError('The server has another CATRACA_SECRET. Set the same one here.');
  }
}

/** Copies the files while the server holds them unchanged. Returns false if no server answers. */
async function copyWhileServed(source: Source, folder: string): Promise<boolean> {
  const client = server();
  const hold = await client.post('/backup/holds').catch((error: unknown) => {
    if (!hasStatus(error, 0)) throw error;
  });
  if (!hold) return false;

  const path = { id: hold.id };
  const renew = (): void =>
    void client.post('/backup/holds/{id}/renew', { path }).catch(() => undefined);
  const renewal = setInterval(renew, hold.leaseMs / 4);
  try {
    await refuseOtherServer(hold, source);
    for (const name of SERVICE_NAMES) {
      await copyFile(join(source.dataDir, `${name}.db`), join(folder, `${name}.db`));
    }
  } finally {
    clearInterval(renewal);
    await client.delete('/backup/holds/{id}', { path }).catch(() => {
      throw new CommandError('The server stopped, or another backup began. Try again.');
    });
  }
  return true;
}

/**
 * Copies the rows alone, so that nothing erased comes along in a file's unused bytes. Holding all
 * three databases keeps a server from starting on them meanwhile.
 */
async function copyRows(dataDir: string, folder: string): Promise<void> {
  const { openUnmigrated } = await import('@catraca/platform');
  const databases = [];
  for (const name of SERVICE_NAMES) {
    databases.push(await openUnmigrated(dataDir, { name, entities: [], migrations: [] }));
  }
  for (const database of databases) {
    const copy = join(folder, copyOf(database.service));
    await database.read((session) => session.run('VACUUM INTO ?', [copy]));
  }
  for (const database of databases) await database.close();
}

/** `folder` appears only when it is whole. */
export async function takeBackup(source: Source, folder: string): Promise<void> {
  if (existsSync(folder)) throw new CommandError(`${folder} exists. Name a new folder.`);
  await mkdir(dirname(folder), { recursive: true });
  const partial = await mkdtemp(`${folder}.partial-`);
  try {
    const takenAt = new Date();
    const held = await mkdtemp(join(partial, 'held-'));
    await copyRows((await copyWhileServed(source, held)) ? held : source.dataDir, partial);
    await rm(held, { recursive: true });
    await writeFile(join(partial, 'secret'), `${source.secret}\n`);
    await sealBackup(partial, takenAt);
    await rename(partial, folder);
  } finally {
    await rm(partial, { recursive: true, force: true });
  }
}
