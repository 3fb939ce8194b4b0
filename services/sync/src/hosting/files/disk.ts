import { access, mkdir, open, readFile, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileSize, ifAbsent } from '@catraca/connector-kit';
import type { Move } from './file.entities.js';

export const isDiskFull = (error: unknown): boolean =>
  ['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException).code ?? '');

export async function holdsBytes(path: string, bytes: Buffer): Promise<boolean> {
  return (await fileSize(path)) === bytes.length && bytes.equals(await readFile(path));
}

/** Lets all the work end before it rejects, so that cleaning up does not race with the rest. */
export async function allEnded(work: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}

export async function writeDurably(path: string, bytes: Buffer): Promise<void> {
  const file = await open(path, 'wx');
  try {
    await file.writeFile(bytes);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Makes a folder's entries survive a power cut. Windows has no such call, and journals them itself. */
export async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}

export async function moveIntoPlace({ from, to }: Move): Promise<void> {
  await mkdir(dirname(to), { recursive: true });
  await rename(from, to);
}

/**
 * A staged file that is gone counts as delivered, but only if its staging folder still exists:
 * otherwise the share may just be unmounted.
 */
export async function finishMoves(moves: Move[]): Promise<void> {
  await allEnded(
    moves.map(async ({ from, to }) => {
      await access(dirname(from));
      if ((await fileSize(from)) === undefined) return;
      await rename(from, to).catch(async (error: unknown) => {
        if ((await fileSize(from)) !== undefined) throw error;
        await access(dirname(from));
      });
    }),
  );
  await allEnded([...new Set(moves.map(({ to }) => dirname(to)))].map(syncFolder));
}

export const removeFolders = (folders: string[]): Promise<void> =>
  allEnded(
    folders.map((it) => rm(it, { recursive: true, force: true }).catch(ifAbsent(undefined))),
  );
