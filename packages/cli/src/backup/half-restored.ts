import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CommandError } from '../command-error.js';

/** It exists while a restore swaps the files, which cannot be done in one step. */
export const swapFolder = (dataDir: string): string => join(dataDir, 'restoring');

export function refuseHalfRestored(dataDir: string): void {
  if (!existsSync(swapFolder(dataDir))) return;
  throw new CommandError(`A restore into ${dataDir} did not finish. Run "catraca restore" again.`);
}
