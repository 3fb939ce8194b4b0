import { access, mkdir, open, readdir, readFile, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Move } from './file.entities.js';

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

export const isDiskFull = (error: unknown): boolean => ['ENOSPC', 'EDQUOT'].includes(codeOf(error));

function ifAbsent<T>(value: T): (error: unknown) => T {
  return (error) => {
    if (!['ENOENT', 'ENOTDIR'].includes(codeOf(error))) throw error;
    return value;
  };
}

export const sizeOf = (path: string): Promise<number | undefined> =>
  stat(path).then(({ size }) => size, ifAbsent(undefined));

export const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(ifAbsent([]));

export async function holdsBytes(path: string, bytes: Buffer): Promise<boolean> {
  return (await sizeOf(path)) === bytes.length && bytes.equals(await readFile(path));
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

/** Makes the names in a folder outlast a power cut. Windows cannot, and journals them itself. */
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
 * A staged file that is gone was delivered. That holds only while its staging folder is there to see:
 * a share that is not mounted has delivered nothing.
 */
export async function finishMoves(moves: Move[]): Promise<void> {
  await allEnded(
    moves.map(async ({ from, to }) => {
      await access(dirname(from));
      if ((await sizeOf(from)) === undefined) return;
      await rename(from, to).catch(async (error: unknown) => {
        if ((await sizeOf(from)) !== undefined) throw error;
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
