import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { SERVICE_NAMES } from '@catraca/platform/basics';
import { CommandError } from '../command-error.js';

/** The files that a restore replaces. Not the admin token, or a revoked one would come back. */
export const RESTORED = [...SERVICE_NAMES.map((name) => `${name}.db`), 'secret'];

/** It exists while a restore swaps the files, and collects the old ones. */
const swapFolder = (dataDir: string): string => join(dataDir, 'restoring');
const incomingFolder = (dataDir: string): string => join(swapFolder(dataDir), 'incoming');

export function refuseHalfRestored(dataDir: string): void {
  if (!existsSync(swapFolder(dataDir))) return;
  throw new CommandError(`A restore into ${dataDir} did not finish. Run "catraca restore" again.`);
}

/** Goes on from wherever a swap was interrupted, if one was. Returns what to tell the operator. */
export async function finishSwap(dataDir: string): Promise<string[]> {
  const [swapping, incoming] = [swapFolder(dataDir), incomingFolder(dataDir)];
  if (!existsSync(swapping)) return [];
  for (const name of RESTORED.filter((it) => existsSync(join(incoming, it)))) {
    for (const old of [name, `${name}-wal`].filter((it) => existsSync(join(dataDir, it)))) {
      await rename(join(dataDir, old), join(swapping, old));
    }
    await rename(join(incoming, name), join(dataDir, name));
  }
  await rm(incoming, { recursive: true, force: true });
  if ((await readdir(swapping)).length === 0) {
    await rmdir(swapping);
    return [];
  }
  const aside = join(dataDir, `replaced-${new Date().toISOString().replaceAll(':', '')}`);
  await rename(swapping, aside);
  return [`What was there is in ${aside}. Delete it when you are sure.`];
}

export async function swap(dataDir: string, staging: string): Promise<string[]> {
  await mkdir(swapFolder(dataDir), { mode: 0o700 });
  await rename(staging, incomingFolder(dataDir));
  return finishSwap(dataDir);
}
