import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { SERVICE_NAMES } from '@catraca/platform/basics';
import { CommandError } from '../command-error.js';
import { refuseHalfRestored } from './swap.js';

export function requireData(dataDir: string): void {
  refuseHalfRestored(dataDir);
  if (!SERVICE_NAMES.every((name) => existsSync(join(dataDir, `${name}.db`)))) {
    throw new CommandError(`There is no data in ${dataDir}. Set CATRACA_DATA_DIR.`);
  }
}

/** A full disk or a folder that cannot be written is no bug, and gets no stack trace. */
export function explainFileError(error: NodeJS.ErrnoException): never {
  throw error.syscall ? new CommandError(`It did not finish: ${error.message}`) : error;
}
